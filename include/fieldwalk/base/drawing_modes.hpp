// The ways of drawing that a scene chooses between and the renderer carries out.
#pragma once

namespace fieldwalk {

enum class ViewMode { Scene, Flat, Link };
enum class Inspection { Off, Normals, Depth, Steps, Blend };
enum class Marcher { Parts, Plain };
enum class Normals { Dome, Gradient };
enum class Look { Toy, Clay, Toon };
enum class Terrain { Grass, Flagstones, Street };
enum class Skyline { Hills, Arches, Towers };

}  // namespace fieldwalk

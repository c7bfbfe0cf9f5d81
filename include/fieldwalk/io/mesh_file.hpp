#pragma once

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {

std::uint32_t countTriangles(std::span<const Shell> shells);

/// A binary STL file's bytes, in millimetres with Z up. The figure faces -Y.
std::string encodeStl(const Mesh& mesh);

/// A Wavefront OBJ file's text, in metres with Y up: one object a shell, with normals.
std::string encodeObj(std::span<const Shell> shells);

}  // namespace fieldwalk

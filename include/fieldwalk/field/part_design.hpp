// Parts as a scene describes them, for any body. Lengths are in radii of the host cone.
#pragma once

#include <string>
#include <vector>

#include "fieldwalk/field/solid.hpp"

namespace fieldwalk {

inline constexpr std::size_t kMostParts = 256, kMostShapes = 1024;
inline constexpr int kMostDrapes = 8;

struct ShapeDesign {
    ShapeKind kind = ShapeKind::Ellipsoid;
    ShapeOp op = ShapeOp::Add;
    vec3 at{0};
    vec3 turn{0};  ///< degrees about X, then Y, then Z
    vec3 size{0.5f};
    float round = 0, blend = 0;
    std::optional<Tint> color;  ///< without them, the host's
    std::optional<Material> material;
    bool hidden = false;

    mat3 axes() const { return glm::mat3_cast(quat(glm::radians(turn))); }
    bool operator==(const ShapeDesign&) const = default;
};

/// With the host's colour and material where it has none of its own.
Shape shapeOf(const ShapeDesign& design, const Coat& hostCoat, ShapeSource source);

/// Moved and sized by a factor along each of the part's axes. The factors' reciprocals undo it.
ShapeDesign stretched(ShapeDesign shape, vec3 factors);

struct PartDesign {
    std::string name;
    std::string on;  ///< a cone's name, or an earlier part's, in any letter case
    float along = 0.5f;
    bool merge = false;
    float blend = 0;
    bool mirror = false;
    vec3 stretch{0};      ///< by axis: 0 follows the host's radius, and 1 its height over the floor
    float swing = 0;      ///< 0 for rigid, to 1 for the loosest
    vec3 pivot{0};        ///< zeros for where it meets its host
    bool drape = false;   ///< a skirt, which the legs push out and stay inside
    bool hidden = false;  ///< with every part that is on it
    std::vector<ShapeDesign> shapes;

    bool operator==(const PartDesign&) const = default;
};

/// -1 for a cone's name or an unknown one.
int indexOfPart(std::span<const PartDesign> parts, std::string_view name);
/// The earlier part that this one is on, or -1.
int hostOf(std::span<const PartDesign> parts, std::size_t part);

/// These throw KeyError where a part, or one of its shapes, cannot be used after the parts before it.
void checkPart(std::span<const PartDesign> parts, std::size_t part);
void checkShape(const PartDesign& part, std::size_t shape);

}  // namespace fieldwalk

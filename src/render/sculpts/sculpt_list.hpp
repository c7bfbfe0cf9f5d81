// What is worked out about a field's sculpts once for each edit. No OpenGL.
#pragma once

#include <array>

#include "frame/uniforms.hpp"
#include "islands.hpp"

namespace fieldwalk {

/// Whether a solid is marched by sculpt.frag: it is more than a cone, or it blends with one that is.
bool isSculpt(const Shot& shot, int solid);

/// A capsule inside a solid's stoutest shape, in the solid's space.
struct Core {
    vec3 a{0}, b{0};
    float radius = 0;
};

/// One of the figure's.
struct SculptEntry : Sculpt {
    int firstShape;  ///< in the table of shapes
    bool isShaped;   ///< whether its solid has a form, and so a shadow, that a cone has not
    bool hasFace;
    Core core;
    std::vector<Island> islands;
};

class SculptList {
public:
    /// Does nothing where the shot's solids and colours are those of the last.
    void update(const Shot& shot);
    /// Counts the updates that did something.
    int revision() const { return revision_; }

    std::span<const SculptEntry> entries() const { return entries_; }
    /// Of a cone's radius: what its carves and clips have left of it all along its bone.
    float keptShareOf(int cone) const { return keptShares_[cone]; }
    const std::vector<gpu::TableShape>& shapeTable() const { return table_; }

private:
    struct Signature {
        std::shared_ptr<const Solid> solid;
        int parent;
        float k;  ///< in the solid's units

        bool operator==(const Signature&) const = default;
    };

    bool changeSignatures(const Shot& shot);

    std::vector<Signature> signatures_;
    Palette palette_;
    Look look_ = Look::Toy;
    int revision_ = 0;

    std::vector<SculptEntry> entries_;
    std::array<float, kMostCones> keptShares_{};
    std::vector<gpu::TableShape> table_;
};

}  // namespace fieldwalk

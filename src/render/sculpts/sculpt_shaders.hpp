// Decides which sculpts get a shader of their own, and keeps those shaders.
#pragma once

#include <map>
#include <optional>

#include "fieldwalk/render/renderer.hpp"
#include "sculpt_quads.hpp"

namespace fieldwalk {

struct SculptShader {
    Insertion insertion;
    std::size_t id = 0;
    std::optional<LinkedProgram> program;
    int number = 0;         ///< in the order of compiling, from 1
    double rent = 0;        ///< pixels times shapes that the general shader has marched in its place
    bool isOfMany = false;  ///< compiled for one of many
};

class SculptShaders {
public:
    /// Call before a shot is drawn.
    void allow(Compiling compiling) { compiling_ = compiling; }
    int compiled() const { return compiled_; }
    /// Drops the shaders that were written from another library. Their holders must drop them too.
    void forget() { shaders_.clear(), compiledOfMany_ = 0; }

    /// Sculpts of the same shapes share one.
    std::shared_ptr<SculptShader> find(const SolidSource& own, const SolidSource& parent);
    /// Its own, or the general one. One of many, such as a crowd's, is never compiled before it pays, and
    /// only the first few that do are.
    const LinkedProgram& programFor(SculptShader& shader, const SculptQuad& quad, Programs& programs,
                                    bool isOneOfMany = false);

private:
    std::map<Insertion, std::shared_ptr<SculptShader>> shaders_;
    std::size_t sweepAt_ = 0;
    Compiling compiling_ = Compiling::WhenItPays;
    int compiled_ = 0, compiledOfMany_ = 0;
};

}  // namespace fieldwalk

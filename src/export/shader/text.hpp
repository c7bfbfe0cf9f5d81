// The parts of the standalone shader that come from the scene. Of a user's text, only the plain letters of a
// part's name go in, as a comment.
#pragma once

#include <string>

#include "exporters.hpp"
#include "fieldwalk/scene/face.hpp"
#include "shader/glsl_trim.hpp"

namespace fieldwalk {

/// The camera, lights, colours and sizes, as constants.
std::string sceneGlsl(const Animation& animation);

/// The shader's name for what carries a solid: a joint, a swinger or the ball.
std::string placeNameOf(const Field& field, int solid);

/// The figure's solids. Bare cones are data, as limbs, and the rest are code.
class SolidsGlsl {
public:
    explicit SolidsGlsl(const Animation& animation);

    bool isDressed() const { return !sculpts_.empty(); }
    int limbCount() const;
    /// The statements that fill `limbs`.
    std::string limbs() const;
    /// The shapes, and `shapeAt`, `sculptAt`, `toSolid` and `sculptAfter`.
    std::string sculpts() const;

private:
    std::string nameOf(int solid) const;
    std::vector<Shape> shapesOf(int solid) const;
    std::string paintOf(int solid, const Coat& coat) const;
    std::string solidGlsl(int solid) const;
    Bounds boxOf(int solid) const;
    float blendOf(int solid) const;
    int blendedParentOf(int solid) const;

    const Scene& scene_;
    Field field_;               ///< each solid in the space of its joint
    std::vector<vec3> pivots_;  ///< by swinger
    std::vector<int> limbs_, sculpts_;
    std::vector<int> ids_;    ///< by solid: the number of its first shape, or -1 where it is only a limb
    std::vector<int> coded_;  ///< the sculpts and their parents, nearest to the eye first
};

/// The face, as it blinks, glances and reacts through the move.
class FaceGlsl {
public:
    explicit FaceGlsl(const Animation& animation);

    /// Those of face.glsl, and FACE.
    Switches switches() const;
    /// `faceNow`.
    std::string text() const;

private:
    bool isShown_;
    std::vector<Face> faces_;  ///< evenly spaced, from the first moment to the last
};

/// The places, the bounds of the motion, `cameraFocus` and `pose`, which ends with `lastStatements`. Throws
/// InputError for a move with more motion than a shader can hold.
std::string motionGlsl(const ExportTask& task, std::string_view lastStatements);

/// Literals to four decimals, or five where they are small.
std::string shortGlsl(float value);
std::string shortGlsl(vec3 value);
std::string shortGlsl(vec4 value);

/// "box" as "kBox".
std::string constantNameOf(std::string_view name);
std::string paintNameOf(Swatch swatch);

}  // namespace fieldwalk

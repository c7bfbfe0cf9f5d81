#include "pixel_art/artist.hpp"

#include <algorithm>

#include "pixel_art/steady.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostKeptStamps = 24;  ///< for each joint
constexpr float kLeastBlend = 1;             ///< pixels
constexpr float kNarrowestRing = 4;          ///< pixels across; narrower links are drawn as a line
constexpr float kHeadCheat = glm::radians(20.0f);
constexpr float kDistantShare = 0.8f;  ///< the sine of the angle that a limb must be turned away by

/// The scene's light as the camera sees it, kept in front of the figure and above it.
vec3 lightInGrid(const Scene& scene) {
    const float yaw = std::remainder(scene.light.yaw - scene.camera.yaw, 360.0f);
    return orbitDirection(std::clamp(yaw, -45.0f, 45.0f), std::clamp(scene.light.pitch - 8, 15.0f, 50.0f)) *
           vec3(1, -1, -1);
}

/// The figure standing still, from which the palette is judged, so that every move shares it.
SpriteTake standingTake(const Animation& animation) {
    const Character& character = animation.actor().character();
    SpriteTake take{.frames = {Frame()}, .pivots = {vec3(0)}};
    Frame& frame = take.frames.front();
    frame.joints = forwardKinematics(character.body.skeleton, restPose(character.body.skeleton));
    poseCharacter(character, frame.joints, frame.field);
    return take;
}

bool lookAlike(const StampPiece& a, const StampPiece& b) {
    constexpr float kShift = 0.02f, kTurn = 0.002f;
    return a.solid == b.solid && glm::distance(a.place.origin, b.place.origin) < kShift &&
           glm::distance(a.place.axes[0], b.place.axes[0]) + glm::distance(a.place.axes[1], b.place.axes[1]) <
               kTurn;
}

PerJoint<float> reachOfJoints(const Frame& frame, float pixelsPerMetre) {
    PerJoint<float> reach{};
    for (int solid = 0; solid < frame.field.solidCount(); solid++) {
        const std::optional<Joint> joint = frame.field.coneOf(solid).joint;
        // A plume or a cape does not make the trunk under it any less steady.
        if (!joint || (!limbOf(*joint) && frame.field.partOf(solid))) continue;
        for (int side = 0; side < 6; side++) {
            const vec3 way = frame.joints.axes[*joint][side / 2] * (side % 2 == 0 ? 1.0f : -1.0f);
            const float metres =
                frame.field.placed(solid).reach(way) - glm::dot(frame.joints.position[*joint], way);
            reach[*joint] = std::max(reach[*joint], metres * pixelsPerMetre);
        }
    }
    return reach;
}

/// As artists cheat a head that is seen from the side, so that its face shows.
mat3 turnedToViewer(const mat3& head) {
    const float aside = -head[0].z, ahead = -head[2].z;
    return head *
           glm::mat3_cast(glm::angleAxis(kHeadCheat * aside * std::clamp(1 + 1.5f * ahead, 0.0f, 1.0f), kUp));
}

/// Whether the joint is on a limb of the side that is turned away.
bool isDistant(const Joints& joints, int joint) {
    const Limb* limb = limbOf(joint);
    return limb && limb->side * joints.axes[kPelvis][0].z > kDistantShare;
}

}  // namespace

PixelArtist::PixelArtist(const Animation& animation, const Framing& framing, std::span<const Rgba> palette,
                         int spared)
    : puppet_(animation, framing.pixelsPerMetre),
      framing_(framing),
      toLight_(lightInGrid(animation.scene())) {
    std::vector<RampWish> wishes;
    for (const Pigment& pigment : puppet_.pigments()) wishes.push_back({pigment.srgb});
    if (!palette.empty()) {
        ramps_ = rampsIn(wishes, palette);
        return;
    }
    const SpriteTake standing = standingTake(animation);
    for (const float yaw : {0.0f, 60.0f, 180.0f, 300.0f})
        PixelStrip(*this, standing, yaw).canvas(0).countTones(wishes);
    const ChainSettings& chain = animation.scene().chain;
    if (chain.links > 0)
        for (float& use : wishes[puppet_.chainPigment()].use) use += float(chain.links);
    if (chain.links > 0 && chain.ball)
        for (float& use : wishes[puppet_.ironPigment()].use) use += float(chain.links);
    ramps_ = rampsFor(wishes, kMostPixelArtColors - 1 - spared);
}

PixelStrip::PixelStrip(const PixelArtist& artist, const SpriteTake& take, float yaw)
    : artist_(artist), take_(take), upright_(viewAxes(yaw, artist.framing_.pitch)) {
    upright_[1] = -upright_[1];
    upright_ = glm::transpose(upright_);
    for (int i = 0; i < std::ssize(take.frames); i++) {
        Joints& joints = shown_.emplace_back(take.frames[i].joints);
        for (vec3& position : joints.position) position = intoGrid(i)(position);
        for (mat3& axes : joints.axes) axes = upright_ * axes;
    }
    shown_ = steadied(shown_, take.loops, upright_, reachOfJoints(take.frames.front(), intoGrid(0).scale));
    for (Joints& joints : shown_) joints.axes[kHead] = turnedToViewer(joints.axes[kHead]);
}

Transform PixelStrip::intoGrid(int frame) const {
    return Transform{vec3(0), upright_, artist_.framing_.pixelsPerMetre} * Transform{-take_.pivots[frame]};
}

/// With the joint at the origin, turned as it is shown.
std::vector<StampPiece> PixelStrip::piecesOn(Joint joint, int frame) const {
    const Frame& state = take_.frames[frame];
    const Transform real{state.joints.position[joint], state.joints.axes[joint]};
    const Transform shown{vec3(0), shown_[frame].axes[joint], artist_.framing_.pixelsPerMetre};
    std::vector<StampPiece> pieces;
    for (int solid = 0; solid < state.field.solidCount(); solid++) {
        if (state.field.coneOf(solid).joint != joint) continue;
        StampPiece piece{artist_.puppet_.solidFor(state.field, solid),
                         shown * state.field.placed(solid).place.seenFrom(real)};
        if (const float k = state.field.blendOf(solid) * shown.scale;
            state.field.partOf(solid) && k > kLeastBlend) {
            const PuppetSolid* host = artist_.puppet_.solidFor(state.field, state.field.parentOf(solid));
            if (const auto found = std::ranges::find(pieces, host, &StampPiece::solid);
                found != pieces.end()) {
                piece.parent = int(found - pieces.begin());
                piece.k = k;
            }
        }
        pieces.push_back(piece);
    }
    return pieces;
}

const Stamp& PixelStrip::stampOf(Joint joint, std::vector<StampPiece> pieces) {
    std::deque<KeptStamp>& kept = kept_[joint];
    for (const KeptStamp& old : kept)
        if (std::ranges::equal(old.pieces, pieces, lookAlike)) return old.stamp;
    if (kept.size() == kMostKeptStamps) kept.pop_front();
    const ivec2 cell = artist_.framing_.cell;
    Stamp stamp = makeStamp(artist_.puppet_, pieces, std::max(cell.x, cell.y));
    kept.push_back({std::move(pieces), std::move(stamp)});
    return kept.back().stamp;
}

void PixelStrip::layChain(int frame, PixelCanvas& canvas) const {
    const Field& field = take_.frames[frame].field;
    const Puppet& puppet = artist_.puppet_;
    const Transform grid = intoGrid(frame);
    const auto layShape = [&](const Shape& shape, vec3 center, const mat3& axes, int pigment) {
        const PuppetSolid solid{Solid({shape}), {pigment}};
        const StampPiece piece{&solid, {vec3(0), grid.axes * axes, 1}};
        canvas.lay(makeStamp(puppet, {&piece, 1}, artist_.framing_.cell.y), grid(center));
    };
    for (const Cone& ball : field.cones)
        if (!ball.joint)
            layShape({.size = vec3(ball.ra * grid.scale)}, ball.a, mat3(1), puppet.ironPigment());

    std::vector<vec3> joins;
    for (const Link& link : field.links) {
        const vec3 size = vec3(link.r1, link.le, link.r2) * grid.scale;
        if (2 * (size.x + size.z) >= kNarrowestRing) {
            layShape({.kind = ShapeKind::Link, .size = glm::max(size, vec3(0, 0, 0.56f))}, link.center,
                     {link.x, link.y, glm::cross(link.x, link.y)}, puppet.chainPigment());
            continue;
        }
        joins.push_back(grid(link.center));
    }
    canvas.layChain(joins, puppet.chainPigment());
}

PixelCanvas PixelStrip::canvas(int frame) {
    PixelCanvas canvas(artist_.framing_.cell, artist_.framing_.pivot);
    for (int joint = 0; joint < kJointCount; joint++)
        if (std::vector<StampPiece> pieces = piecesOn(Joint(joint), frame); !pieces.empty())
            canvas.lay(stampOf(Joint(joint), std::move(pieces)), shown_[frame].position[joint],
                       isDistant(shown_[frame], joint));
    layChain(frame, canvas);
    canvas.shade(artist_.puppet_.pigments(), artist_.toLight_);
    return canvas;
}

}  // namespace fieldwalk

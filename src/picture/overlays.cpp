#include "overlays.hpp"

namespace fieldwalk {
namespace {

constexpr vec4 kInk{0.09f, 0.11f, 0.16f, 0.9f};
constexpr vec4 kChalk{1, 1, 1, 1};
constexpr double kFootprintSeconds = 5;      ///< how long a print takes to fade
constexpr double kFootprintSampling = 0.06;  ///< seconds between looks at the feet
constexpr float kTouching = 0.006f;          ///< gap to the floor, in figure heights

/// Warm on the right, cool on the left.
vec4 sideColorOf(int joint) {
    const Limb* limb = limbOf(joint);
    if (!limb) return {1, 0.9f, 0.45f, 1};
    return limb->side > 0 ? vec4(0.4f, 0.85f, 1, 1) : vec4(1, 0.55f, 0.35f, 1);
}

void addSkeleton(const Body& body, const Joints& joints, std::vector<Stroke>& strokes) {
    const auto eachBone = [&](float radius, auto colorOf) {
        const auto bone = [&](int joint, vec3 from, vec3 to) {
            strokes.push_back({from, radius, to, radius, colorOf(joint)});
        };
        for (int joint = 1; joint < kJointCount; joint++)
            bone(joint, joints.position[kJointParents[joint]], joints.position[joint]);
        bone(kHead, joints.position[kHead], joints.carry(kHead, body.crown));
        for (const Limb& arm : kArms)
            bone(arm.end, joints.position[arm.end], joints.carry(arm.end, body.handTip));
        for (const Limb& leg : kLegs)
            bone(leg.end, joints.position[leg.end], joints.carry(leg.end, body.foot.toe));
    };
    eachBone(0.0036f, [](int) { return kInk; });
    eachBone(0.0019f, sideColorOf);
    for (const vec3 position : joints.position) {
        strokes.push_back({position, 0.0075f, position, 0.0075f, kInk});
        strokes.push_back({position, 0.0052f, position, 0.0052f, kChalk});
    }
}

void addGuides(const Body& body, vec3 under, vec3 across, std::vector<Stroke>& strokes) {
    const vec3 halfLine = 0.4f * body.height * across;
    const auto line = [&](float height) {
        const vec3 middle = under + kUp * height;
        strokes.push_back({middle - halfLine, 0.001f, middle + halfLine, 0.001f, kInk * vec4(1, 1, 1, 0.7f)});
    };
    for (int head = 0; body.height - float(head) * body.headHeight > 0.01f * body.height; head++)
        line(body.height - float(head) * body.headHeight);
    line(0);
}

void addFootprints(const Actor& actor, double phaseNow, float travel, std::vector<Stroke>& strokes) {
    if (actor.seconds() <= 0) return;
    const Body& body = actor.body();
    const Foot& foot = body.foot;
    // Moments are counted from phase 0, so that every frame finds the same ones and the prints stay put.
    const double perPhase = std::ceil(actor.seconds() / kFootprintSampling);
    const double span = std::ceil(kFootprintSeconds / actor.seconds() * perPhase);
    const auto now = int(phaseNow * perPhase), earliest = now - int(span);
    std::array<bool, kLimbs.size()> wasFlat{};
    for (int moment = actor.loops() ? earliest : std::max(earliest, 0); moment <= now; moment++) {
        const double phase = moment / perPhase;
        const Joints joints =
            forwardKinematics(body.skeleton, actor.pose(actor.loops() ? wrapPhase(phase) : phase));
        const vec3 carried = kForward * (float(phase) * actor.strideLength() - travel);
        const float freshness = float((moment - earliest) / span);
        for (const Limb& leg : kLegs) {
            const vec3 heel = joints.carry(leg.end, foot.heel), toe = joints.carry(leg.end, foot.toe);
            const bool isFlat =
                std::max(heel.y - foot.heelRadius, toe.y - foot.toeRadius) < kTouching * body.height;
            if (isFlat && !wasFlat[leg.index])
                strokes.push_back({heel + carried, 0.8f * foot.heelRadius, toe + carried, foot.toeRadius,
                                   vec4(0.7f * vec3(sideColorOf(leg.end)), 0.15f + 0.55f * freshness)});
            wasFlat[leg.index] = isFlat;
        }
    }
}

SlicePlane sliceOf(const ViewSettings& view, vec3 focus, float height) {
    const vec3 halfSides = vec3(0.45f, 0.55f, 0.45f) * height;
    const vec3 middle = view.mode == ViewMode::Link ? vec3(0) : focus + kUp * halfSides.y;
    const int across = int(view.slice) - int(SliceAxis::X), x = (across + 1) % 3, y = (across + 2) % 3;
    const mat3 axes(1);
    return {
        middle + axes[across] * view.sliceOffset * height, axes[x], axes[y], {halfSides[x], halfSides[y]}};
}

}  // namespace

void addOverlays(const Animation& animation, const Frame& frame, Shot& shot) {
    const ViewSettings& view = animation.scene().view;
    const Actor& actor = animation.actor();
    shot.floorStrokes.clear();
    shot.screenStrokes.clear();
    shot.slice.reset();
    if (view.slice != SliceAxis::Off) shot.slice = sliceOf(view, actor.focus(frame.phase), shot.height);
    if (view.mode == ViewMode::Link) return;
    if (view.footprints) addFootprints(actor, frame.phase, shot.ground.travel, shot.floorStrokes);
    if (view.guides)
        addGuides(actor.body(), actor.focus(frame.phase) * vec3(1, 0, 1), shot.camera.axes()[0],
                  shot.screenStrokes);
    if (view.skeleton) addSkeleton(actor.body(), frame.joints, shot.screenStrokes);
}

void addWipeLine(float aspect, Shot& shot) {
    const Camera& camera = shot.camera;
    const float x = 2 * shot.leftEdge - 1 + shot.shift.x / (aspect * camera.tanHalfFov());
    const auto end = [&](float y) {
        return camera.eye + camera.ray({x, y}, aspect) * glm::distance(camera.eye, camera.target);
    };
    // Half of it is left of the edge, where the shot is not drawn.
    shot.screenStrokes.push_back({end(-1), 0.003f, end(1), 0.003f, kChalk});
}

}  // namespace fieldwalk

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

void addSkeleton(const Shot& shot, const ViewSpace& view, Marks& marks) {
    const Joints& joints = shot.frame.joints;
    const Body& body = shot.actor.body();
    const auto eachBone = [&](float radius, auto colorOf) {
        const auto bone = [&](int joint, vec3 from, vec3 to) {
            marks.add({view.point(from), radius, view.point(to), radius, colorOf(joint)});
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
        marks.add({view.point(position), 0.0075f, view.point(position), 0.0075f, kInk});
        marks.add({view.point(position), 0.0052f, view.point(position), 0.0052f, kChalk});
    }
}

void addGuides(const Shot& shot, const ViewSpace& view, Marks& marks) {
    const Body& body = shot.actor.body();
    const vec3 under = shot.actor.focus(shot.frame.phase) * vec3(1, 0, 1),
               halfLine = 0.4f * body.height * view.toWorld[0];
    const auto line = [&](float height) {
        const vec3 middle = under + kUp * height;
        marks.add({view.point(middle - halfLine), 0.001f, view.point(middle + halfLine), 0.001f,
                   kInk * vec4(1, 1, 1, 0.7f)});
    };
    for (int head = 0; body.height - float(head) * body.headHeight > 0.01f * body.height; head++)
        line(body.height - float(head) * body.headHeight);
    line(0);
}

}  // namespace

void findFloorMarks(const Shot& shot, Marks& marks) {
    marks.count = 0;
    if (!shot.scene.view.footprints || shot.actor.seconds() <= 0) return;
    const ViewSpace view(shot.frame.camera);
    const Body& body = shot.actor.body();
    const Foot& foot = body.foot;
    // Moments are counted from phase 0, so that every frame finds the same ones and the prints stay put.
    const double perPhase = std::ceil(shot.actor.seconds() / kFootprintSampling);
    const double span = std::ceil(kFootprintSeconds / shot.actor.seconds() * perPhase);
    const auto now = int(shot.frame.phase * perPhase), earliest = now - int(span);
    std::array<bool, kLimbs.size()> wasFlat{};
    for (int moment = shot.actor.loops() ? earliest : std::max(earliest, 0); moment <= now; moment++) {
        const double phase = moment / perPhase;
        const Joints joints =
            forwardKinematics(body.skeleton, shot.actor.pose(shot.actor.loops() ? wrapPhase(phase) : phase));
        const vec3 carried = kForward * (float(phase) * shot.actor.strideLength() - shownTravel(shot));
        const float freshness = float((moment - earliest) / span);
        for (const Limb& leg : kLegs) {
            const vec3 heel = joints.carry(leg.end, foot.heel), toe = joints.carry(leg.end, foot.toe);
            const bool isFlat =
                std::max(heel.y - foot.heelRadius, toe.y - foot.toeRadius) < kTouching * body.height;
            if (isFlat && !wasFlat[leg.index])
                marks.add({view.point(heel + carried), 0.8f * foot.heelRadius, view.point(toe + carried),
                           foot.toeRadius,
                           vec4(0.7f * vec3(sideColorOf(leg.end)), 0.15f + 0.55f * freshness)});
            wasFlat[leg.index] = isFlat;
        }
    }
}

void findScreenMarks(const Shot& shot, Marks& marks) {
    marks.count = 0;
    if (shot.scene.view.mode == ViewMode::Link) return;
    const ViewSpace view(shot.frame.camera);
    if (shot.scene.view.guides) addGuides(shot, view, marks);
    if (shot.scene.view.skeleton) addSkeleton(shot, view, marks);
}

void findWipeMarks(const Shot& shot, Marks& marks) {
    const float halfHeight = shot.frame.camera.tanHalfFov();
    const float x = (2 * shot.scene.lesson.wipe - 1) * halfHeight * float(shot.options.size.x) /
                    float(shot.options.size.y);
    marks.count = 0;
    marks.add({{x, -halfHeight, 1}, 0.0015f, {x, halfHeight, 1}, 0.0015f, kChalk});
}

}  // namespace fieldwalk

#include "performer.hpp"

#include <fmt/format.h>

#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk::test {
namespace {

constexpr PerJoint<std::string_view> kNames{
    "Hips",         "Spine",     "Neck",      "Head",    "LeftArm",  "LeftForeArm", "LeftHand", "RightArm",
    "RightForeArm", "RightHand", "LeftUpLeg", "LeftLeg", "LeftFoot", "RightUpLeg",  "RightLeg", "RightFoot"};

struct Local {
    vec3 position;
    quat rotation;
};

Local localOf(const Performer& performer, const Joints& joints, int index) {
    const auto inFile = [&](const RigJoint& joint) {
        const vec3 position = performer.world * (joints.carry(joint.carrier, joint.place) + performer.origin);
        return Local{position * performer.unitsPerMetre,
                     performer.world * glm::quat_cast(joints.axes[joint.carrier]) * joint.axes};
    };
    const RigJoint& joint = performer.rig[index];
    const Local own = inFile(joint);
    if (joint.parent < 0) return own;
    const Local parent = inFile(performer.rig[joint.parent]);
    const quat undo = glm::conjugate(parent.rotation);
    return {undo * (own.position - parent.position), undo * own.rotation};
}

/// The turn about Z is taken out first, which also holds in a gimbal lock.
glm::dvec3 zyxDegrees(quat rotation) {
    const glm::dquat whole = glm::normalize(glm::dquat(rotation));
    const glm::dvec3 x = whole * glm::dvec3(kLeft);
    const double aboutZ = std::atan2(x.y, x.x);
    const glm::dmat3 rest = glm::mat3_cast(glm::angleAxis(-aboutZ, glm::dvec3(kForward)) * whole);
    return glm::degrees(
        glm::dvec3(std::atan2(-rest[2].y, rest[1].y), std::atan2(-rest[0].z, rest[0].x), aboutZ));
}

/// Children go last to first, so that the right side comes before the left and the legs before the spine.
void writeJoint(const Performer& performer, int index, std::string& text, std::vector<int>& order) {
    const RigJoint& joint = performer.rig[index];
    const vec3 offset = localOf(performer, performer.truth(0), index).position;
    text += joint.name.empty() ? "End Site" : (joint.parent < 0 ? "ROOT " : "JOINT ") + joint.name;
    text += fmt::format("\n{{\nOFFSET {} {} {}\n", offset.x, offset.y, offset.z);
    if (!joint.name.empty()) {
        order.push_back(index);
        text += joint.hasPosition ? "CHANNELS 6 Xposition Yposition Zposition" : "CHANNELS 3";
        text += " Zrotation Yrotation Xrotation\n";
    }
    for (int child = int(performer.rig.size()) - 1; child >= 0; child--)
        if (performer.rig[child].parent == index) writeJoint(performer, child, text, order);
    text += "}\n";
}

}  // namespace

Performer::Performer() {
    Proportions proportions = presetScene("adult").figure;
    // Like no preset, so that every one of them needs retargeting.
    proportions.legRatio = 0.49f;
    proportions.thighLength = 1.08f;
    proportions.footLength = 0.85f;
    body = makeBody(proportions);
    const Gait gait(body, {});
    walkSpeed = float(gait.floorTravel() / gait.seconds());
    motion = [gait](double seconds) {
        const double strides = seconds / gait.seconds();
        Pose pose = gait.pose(wrapPhase(strides));
        pose.root.z += float(strides * gait.floorTravel());
        return pose;
    };
    for (int joint = 0; joint < kJointCount; joint++)
        add({.name = std::string(kNames[joint]),
             .parent = kJointParents[joint],
             .carrier = Joint(joint),
             .hasPosition = joint == kPelvis});
    add({"", kHead, kHead, body.crown});
    for (const Limb& arm : kArms) add({"", arm.end, arm.end, body.handTip});
    for (const Limb& leg : kLegs) add({"", leg.end, leg.end, body.foot.toe});
}

int Performer::add(RigJoint joint) {
    rig.push_back(std::move(joint));
    return int(rig.size()) - 1;
}

void Performer::insertAbove(int child, RigJoint joint) {
    joint.parent = rig[child].parent;
    const int inserted = add(std::move(joint));
    rig[child].parent = inserted;
}

void Performer::raiseArmsInZeroPose(float degrees) {
    for (const Limb& arm : kArms)
        for (const Joint joint : {arm.root, arm.hinge, arm.end})
            rig[joint].axes = glm::angleAxis(-arm.side * glm::radians(degrees), kForward);
}

void Performer::forgetNames() {
    for (std::size_t i = 0; i < rig.size(); i++)
        if (!rig[i].name.empty()) rig[i].name = fmt::format("b{}", i);
}

std::string Performer::bvh() const {
    std::string text = "HIERARCHY\n";
    std::vector<int> order;
    for (int i = 0; i < std::ssize(rig); i++)
        if (rig[i].parent < 0) writeJoint(*this, i, text, order);
    text += fmt::format("MOTION\nFrames: {}\nFrame Time: {}\n", frames, frameSeconds);
    for (int frame = 0; frame < frames; frame++) {
        const Joints joints = truth(frame * frameSeconds);
        for (const int index : order) {
            const auto [at, rotation] = localOf(*this, joints, index);
            if (rig[index].hasPosition) text += fmt::format("{:.6g} {:.6g} {:.6g} ", at.x, at.y, at.z);
            const glm::dvec3 angles = zyxDegrees(rotation);
            text += fmt::format("{:.4f} {:.4f} {:.4f} ", angles.z, angles.y, angles.x);
        }
        text += '\n';
    }
    return text;
}

std::shared_ptr<const Clip> Performer::clip() const { return clipFrom(bvh()); }

void changeMotion(Performer& performer, const std::function<void(Pose&, float)>& change) {
    performer.motion = [before = performer.motion, change](double seconds) {
        Pose pose = before(seconds);
        change(pose, float(seconds));
        return pose;
    };
}

Performer standing() {
    Performer performer;
    performer.motion = [rest = restPose(performer.body.skeleton)](double) { return rest; };
    return performer;
}

std::shared_ptr<const Clip> clipFrom(std::string_view bvh) {
    return std::make_shared<const Clip>(parseBvh(bvh, "test.bvh"));
}

Actor actorPlaying(std::shared_ptr<const Clip> clip, std::string_view preset, MotionSettings motion) {
    Scene scene = presetScene(preset);
    scene.motion = std::move(motion);
    return Actor(actorSettings(scene, std::move(clip)));
}

Joints jointsAt(const Actor& actor, double phase) {
    return forwardKinematics(actor.body().skeleton, actor.pose(phase));
}

float largestGap(const Actor& a, const Actor& b) {
    constexpr int kSteps = 47;
    float largest = 0;
    for (int step = 0; step <= kSteps; step++) {
        const Joints first = jointsAt(a, double(step) / kSteps), second = jointsAt(b, double(step) / kSteps);
        for (int joint = 0; joint < kJointCount; joint++) {
            const float gap = glm::distance(first.position[joint], second.position[joint]);
            if (!(gap <= largest)) largest = std::isnan(gap) ? 1e9f : gap;
        }
    }
    return largest / a.body().height;
}

}  // namespace fieldwalk::test

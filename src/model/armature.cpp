#include "fieldwalk/model/armature.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace fieldwalk {
namespace {

/// Over all the links, about 30 MB. A long clip's chain is keyed less often than its joints, down to a limit.
constexpr int kLooseKeyBudget = 1'000'000;
constexpr double kLooseRate = 60, kLeastLooseRate = 24;  ///< keys a second
constexpr double kShortestTake = 0.02;                   ///< seconds, for a clip of one frame

mat3 axesFrom(vec3 y, vec3 z) { return {glm::cross(y, z), y, z}; }

/// In the joint's axes. As in the humanoid profile, +Y runs along the bone, and +Z is the way that it folds.
mat3 boneAxesOf(Joint joint) {
    const Limb* limb = limbOf(joint);
    if (!limb) return mat3(1);
    if (limb->index == kArmL.index || limb->index == kArmR.index)
        return axesFrom(-kUp, joint == limb->hinge ? kForward : -limb->side * kLeft);
    if (joint == limb->end) return axesFrom(kForward, kUp);
    return axesFrom(-kUp, joint == limb->hinge ? -kForward : kForward);
}

Pose tPose(const Skeleton& skeleton) {
    Pose pose = restPose(skeleton);
    for (const Limb& arm : kArms) pose.rotation[arm.root] = glm::angleAxis(arm.side * kPi / 2, kForward);
    return pose;
}

Transform frameOfJoint(const Joints& joints, int joint) {
    return {joints.position[joint], joints.axes[joint]};
}

quat turnOnParent(const Joints& joints, int joint) {
    return glm::quat_cast(glm::transpose(joints.axes[kJointParents[joint]]) * joints.axes[joint]);
}

Joint jointHolding(ChainPin pin) {
    switch (pin) {
        case ChainPin::RightHand: return kWristR;
        case ChainPin::LeftHand: return kWristL;
        case ChainPin::RightAnkle: return kAnkleR;
        case ChainPin::LeftAnkle: return kAnkleL;
        default: return kPelvis;
    }
}

/// The furthest that a joint strays from the move, half way between keys that a player blends.
float strayBetweenKeys(const Move& move, const Skeleton& skeleton, int intervals) {
    float furthest = 0;
    Pose next = move.pose(0);
    for (int step = 1; step <= intervals; step++) {
        Pose blended = std::exchange(next, move.pose(move.within(double(step) / intervals)));
        blended.root = (blended.root + next.root) / 2.0f;
        for (int joint = 0; joint < kJointCount; joint++)
            blended.rotation[joint] = glm::slerp(blended.rotation[joint], next.rotation[joint], 0.5f);
        for (const Limb& limb : kLimbs)
            blended.flexion[limb.index] = (hingeFlexion(blended, limb) + hingeFlexion(next, limb)) / 2;
        const Joints played = forwardKinematics(skeleton, blended);
        const Joints meant = forwardKinematics(skeleton, move.pose((step - 0.5) / intervals));
        for (int joint = 0; joint < kJointCount; joint++)
            furthest = std::max(furthest, glm::distance(played.position[joint], meant.position[joint]));
    }
    return furthest;
}

/// The move's own number, or a multiple of it for a short move that is too quick for that.
int intervalsFor(const Move& move, const Body& body) {
    constexpr float kMostStray = 0.0007f;  ///< in figure heights
    constexpr int kMostIntervals = 1000, kMostMultiple = 4;
    int intervals = move.keyIntervals();
    while (2 * intervals <= std::min(kMostIntervals, kMostMultiple * move.keyIntervals()) &&
           strayBetweenKeys(move, body.skeleton, intervals) > kMostStray * body.height)
        intervals *= 2;
    return intervals;
}

/// Keys that never change need only be at the ends.
template <typename Key>
void thinIfConstant(std::vector<Key>& keys) {
    const auto isFirst = [&](const Key& key) { return glm::length(key - keys.front()) < 1e-6f; };
    if (keys.size() > 2 && std::ranges::all_of(keys, isFirst)) keys.resize(2);
}

}  // namespace

Armature::Armature(const Animation& animation) : animation_(animation), start_(animation.frameAt(0)) {
    const Skeleton& skeleton = animation.actor().body().skeleton;
    restJoints_ = forwardKinematics(skeleton, tPose(skeleton));
    const int root = add("Root", -1, {Kind::Root});
    for (int joint = 0; joint < kJointCount; joint++) addJoint(Joint(joint));
    // Skinning between two bones pinches a bent limb. One that turns half way keeps it round.
    for (const Limb& limb : kLimbs)
        for (const Joint joint : {limb.root, limb.hinge}) {
            const int bone = jointBones_[joint];
            const int half = add(fmt::format("bend_{}", kJointNames[joint]), bones_[bone].parent,
                                 {Kind::Half, joint, sources_[bone].offset});
            sources_[bone].bend = {half, jointBones_[kJointParents[joint]]};
        }
    addSwingers();
    firstLink_ = int(bones_.size());
    const Field& field = start_.field;
    for (int i = 0; i < std::ssize(field.links); i++) add(fmt::format("link_{}", i), root, {Kind::Link, i});
    for (int i = 0; i < std::ssize(field.cones); i++)
        if (!field.cones[i].joint) add(std::string(field.cones[i].name), root, {Kind::Ball, i});

    rest_ = inWorld(stateIn(tPose(skeleton)));
    for (std::size_t i = 1; i < bones_.size(); i++) {
        const Transform local = rest_[i].seenFrom(rest_[bones_[i].parent]);
        bones_[i].translation = local.origin;
        bones_[i].rotation = glm::normalize(glm::quat_cast(local.axes));
    }
}

int Armature::add(std::string name, int parent, Source source) {
    bones_.push_back({std::move(name), parent});
    sources_.push_back(source);
    return int(bones_.size()) - 1;
}

void Armature::addJoint(Joint joint) {
    const vec3 offset = animation_.actor().body().skeleton.offset[joint];
    const int above = kJointParents[joint];
    int parent = above < 0 ? 0 : jointBones_[above];
    // The profile wants a spine and shoulders, where the figure has no joint.
    if (joint == kChest) parent = add("Spine", parent, {Kind::PassThrough, above, {offset / 2.0f}});
    for (const Limb& arm : kArms)
        if (joint == arm.root)
            parent = add(
                arm.side > 0 ? "LeftShoulder" : "RightShoulder", parent,
                {Kind::PassThrough, above, {offset * vec3(0.25f, 1, 1), axesFrom(arm.side * kLeft, kUp)}});
    jointBones_[joint] =
        add(std::string(kBoneNames[joint]), parent, {Kind::Joint, joint, {.axes = boneAxesOf(joint)}});
}

void Armature::addSwingers() {
    const Character& character = animation_.actor().character();
    firstSwinger_ = int(bones_.size());
    for (const Swinger& swinger : character.swingers) {
        const Part& part = character.parts[swinger.part];
        const Bounds box = part.placed.solid->bounds();
        const vec3 along = directionOr(part.placed.place((box.low + box.high) / 2.0f) - swinger.pivot, kUp);
        const Transform pivot{swinger.pivot, axesFrom(along, perpendicularTo(along))};
        add("swing_" + part.name,
            swinger.parent < 0 ? jointBones_[swinger.joint] : firstSwinger_ + swinger.parent,
            {Kind::Swinger, swinger.part, pivot.seenFrom(part.placed.place)});
    }
}

ActorState Armature::stateIn(const Pose& pose) const {
    const Character& character = animation_.actor().character();
    ActorState state{pose, forwardKinematics(character.body.skeleton, pose)};
    poseCharacter(character, state.joints, state.field);
    const Joint holder = jointHolding(animation_.scene().chain.pin);
    const vec3 grip = holder == kWristL || holder == kWristR ? character.body.grip : vec3(0);
    const vec3 shift = state.joints.carry(holder, grip) - start_.joints.carry(holder, grip);
    state.field.links = start_.field.links;
    for (Link& link : state.field.links) link.center += shift;
    for (Cone cone : start_.field.cones) {
        cone.a += shift;
        cone.b += shift;
        if (!cone.joint) state.field.cones.push_back(cone);
    }
    return state;
}

Transform Armature::followedBy(const Source& source, const ActorState& state) const {
    const int i = source.index;
    switch (source.kind) {
        case Kind::Root: return {};
        case Kind::Joint:
        case Kind::PassThrough: return frameOfJoint(state.joints, i);
        case Kind::Half: {
            const quat half = glm::slerp(turnOnParent(restJoints_, i), turnOnParent(state.joints, i), 0.5f);
            return {state.joints.position[i], state.joints.axes[kJointParents[i]] * glm::mat3_cast(half)};
        }
        case Kind::Swinger: return state.field.parts[i].placed.place;
        case Kind::Link: {
            const Shape link = shapeOfLink(state.field.links[i]);
            return {link.center, link.axes};
        }
        case Kind::Ball: break;
    }
    const Cone& cone = state.field.cones[i];
    return {cone.a, glm::mat3_cast(quat(kUp, directionOr(cone.b - cone.a, kUp)))};
}

std::vector<Transform> Armature::inWorld(const ActorState& state) const {
    std::vector<Transform> world;
    // A state of joints alone places the skeleton.
    const std::size_t count = state.field.cones.empty() ? std::size_t(firstSwinger_) : sources_.size();
    world.reserve(count);
    for (const Source& source : std::span(sources_).first(count))
        world.push_back(followedBy(source, state) * source.offset);
    return world;
}

int Armature::boneOfSolid(const Field& field, int solid) const {
    if (const Part* part = field.partOf(solid); part && part->swinger >= 0)
        return firstSwinger_ + part->swinger;
    if (const std::optional<Joint> joint = field.coneOf(solid).joint) return jointBones_[*joint];
    const auto isBall = [&](const Source& source) {
        return source.kind == Kind::Ball && source.index == solid;
    };
    return int(std::ranges::find_if(sources_, isBall) - sources_.begin());
}

void Armature::key(std::span<const Transform> world, int firstBone, ModelTake& take) const {
    for (std::size_t i = firstBone; i < world.size(); i++) {
        const Kind kind = sources_[i].kind;
        if (kind == Kind::PassThrough) continue;
        const Transform local = world[i].seenFrom(world[bones_[i].parent]);
        if (bones_[i].parent == 0) take.bones[i].translations.push_back(local.origin);
        take.bones[i].rotations.push_back(glm::quat_cast(local.axes));
    }
}

ModelTake Armature::takeOf(const Animation& animation, const TakeOptions& options) const {
    const Move& move = animation.actor().move();
    ModelTake take{move.name() + (move.loops() ? "-loop" : ""), std::max(move.seconds(), kShortestTake),
                   std::vector<BoneKeys>(bones_.size())};
    const auto standingAt = [&](const ActorState& state, double phase) {
        std::vector<Transform> world = inWorld(state);
        const Placement place = move.place(phase);
        world[0] = {place.position, glm::mat3_cast(place.rotation())};
        options.check();
        return world;
    };

    const int intervals =
        options.intervals ? *options.intervals : intervalsFor(move, animation.actor().body());
    const Placement fromStart{{}, -move.rootMotion(0).heading};
    ActorState state;
    for (int step = 0; step <= intervals; step++) {
        const double unwrapped = double(step) / intervals, phase = move.within(unwrapped);
        state.joints = forwardKinematics(animation.actor().body().skeleton, move.pose(phase));
        key(standingAt(state, phase), 1, take);
        if (!options.rootMotion) continue;
        const Placement root = fromStart * move.rootMotion(unwrapped);
        take.bones[0].translations.push_back(root.position);
        take.bones[0].rotations.push_back(root.rotation());
    }

    if (const int loose = int(bones_.size()) - firstSwinger_; loose > 0) {
        const int wanted =
            options.intervals.value_or(std::max(move.keyIntervals(), int(take.seconds * kLooseRate)));
        const int steps =
            std::min(wanted, std::max(kLooseKeyBudget / loose, int(take.seconds * kLeastLooseRate)));
        Frame frame;
        for (int step = 0; step <= steps; step++) {
            animation.frameAt(double(step) / steps, frame);
            key(standingAt(frame, frame.phase), firstSwinger_, take);
        }
    }
    for (BoneKeys& keys : take.bones) {
        thinIfConstant(keys.translations);
        thinIfConstant(keys.rotations);
    }
    return take;
}

}  // namespace fieldwalk

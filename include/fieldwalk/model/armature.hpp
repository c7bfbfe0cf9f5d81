// The bones of a rigged model: a humanoid skeleton around the sixteen joints, then a bone for each swinging
// part and each piece of the chain.
#pragma once

#include "fieldwalk/io/gltf_file.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// The names of Godot's humanoid profile, which Unity shares.
inline constexpr PerJoint<std::string_view> kBoneNames{
    "Hips",     "Chest",         "Neck",          "Head",      "LeftUpperArm", "LeftLowerArm",
    "LeftHand", "RightUpperArm", "RightLowerArm", "RightHand", "LeftUpperLeg", "LeftLowerLeg",
    "LeftFoot", "RightUpperLeg", "RightLowerLeg", "RightFoot"};

struct TakeOptions {
    std::optional<int> intervals;  ///< between keys; without it, as many as the move needs
    bool rootMotion = false;
    std::function<void()> check = [] {};  ///< called often, and may throw to stop
};

class Armature {
public:
    explicit Armature(const Animation& animation);

    /// Resting in a T-pose, with the chain carried along to where it is held.
    const std::vector<Bone>& bones() const { return bones_; }
    const std::vector<Transform>& restInWorld() const { return rest_; }
    /// The character and its chain in a pose, with nothing swung.
    ActorState stateIn(const Pose& pose) const;
    std::vector<Transform> inWorld(const ActorState& state) const;

    int boneOfSolid(const Field& field, int solid) const;
    int boneOfLink(int link) const { return firstLink_ + link; }
    /// The bone that turns half as far as this one does on its parent joint, or -1, and that joint's bone.
    struct Bend {
        int half = -1, above = -1;
    };
    Bend bendOf(int bone) const { return sources_[bone].bend; }

    /// `move` must be the same scene, playing any move. A loop's name ends in "-loop", as Godot asks.
    ModelTake takeOf(const Animation& move, const TakeOptions& options) const;

private:
    enum class Kind { Root, Joint, PassThrough, Half, Swinger, Link, Ball };
    /// What a bone follows, and where it is in the space of that.
    struct Source {
        Kind kind;
        int index = 0;
        Transform offset;
        Bend bend;
    };

    int add(std::string name, int parent, Source source);
    void addJoint(Joint joint);
    void addSwingers();
    Transform followedBy(const Source& source, const ActorState& state) const;
    void key(std::span<const Transform> world, int firstBone, ModelTake& take) const;

    Animation animation_;
    ActorState start_;  ///< of the move, for the chain's shape
    Joints restJoints_;
    std::vector<Bone> bones_;
    std::vector<Source> sources_;
    std::vector<Transform> rest_;
    PerJoint<int> jointBones_{};
    int firstSwinger_ = 0, firstLink_ = 0;
};

}  // namespace fieldwalk

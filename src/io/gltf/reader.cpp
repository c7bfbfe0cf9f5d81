#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/gtc/type_ptr.hpp>

#include "clip_names.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/euler_angles.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/gltf_reader.hpp"
#include "gltf/curves.hpp"

namespace fieldwalk {
namespace {

constexpr AxisOrder kGlbAxisOrder{2, 1, 0};
constexpr int kColumnsPerBone = 6;
constexpr std::size_t kLongestGlbName = 512;

/// A node that is a bone, or lies above one.
struct RigNode {
    int node;
    int parent;  ///< in the rig
    int joint;   ///< in the clip; -1 for one that is no bone
};

/// The joints of every skin. Packs of animations without a mesh have none, and then the nodes that turn
/// serve.
std::vector<bool> boneNodes(const GlbSource& source) {
    constexpr int kFewestBones = 6;
    const tinygltf::Model& model = source.model();
    std::vector<bool> isBone(model.nodes.size());
    for (const tinygltf::Skin& skin : model.skins)
        for (const int joint : skin.joints) {
            source.item(model.nodes, joint, "node");
            isBone[joint] = true;
        }
    for (const tinygltf::Animation& animation : model.animations)
        for (const tinygltf::AnimationChannel& channel : animation.channels)
            if (model.skins.empty() && channel.target_path == "rotation" && channel.target_node >= 0 &&
                channel.target_node < std::ssize(isBone))
                isBone[channel.target_node] = true;
    if (std::ranges::count(isBone, true) < (model.skins.empty() ? kFewestBones : 1))
        source.fail("the model has no skeleton");
    return isBone;
}

/// Converters add a last bone to keep the length of the one before.
bool namesABoneTip(std::string_view name) {
    const std::string lower = lowerCase(name);
    return lower.ends_with("_end") || lower.ends_with("nub") || lower.starts_with("endsite");
}

/// Lists the bones depth first, with the nodes above them. A node under a bone is one too, unless it is a
/// prop.
class RigWalker {
public:
    RigWalker(const GlbSource& source, Clip& clip)
        : source_(source), clip_(clip), isBone_(boneNodes(source)), isNeeded_(isBone_.size()) {
        const auto& nodes = source.model().nodes;
        std::vector<int> parents(nodes.size(), -1);
        for (int node = 0; node < std::ssize(nodes); node++)
            for (const int child : nodes[node].children) {
                source.item(nodes, child, "node");
                if (parents[child] >= 0) source.failDamaged(fmt::format("node {} has two parents", child));
                parents[child] = node;
            }
        for (int node = 0; node < std::ssize(nodes); node++)
            for (int above = node; isBone_[node] && above >= 0 && !isNeeded_[above]; above = parents[above])
                isNeeded_[above] = true;
        for (int node = 0; node < std::ssize(nodes); node++)
            if (parents[node] < 0) visit(node, -1, 1);
        if (clip.joints.empty()) source.failDamaged("its skeleton is its own parent");
        makeJointNamesUnique(clip.joints);
    }

    const std::vector<RigNode>& rig() const { return rig_; }
    /// By node.
    const std::vector<bool>& isInRig() const { return isNeeded_; }

private:
    void visit(int index, int parent, int depth) {
        const tinygltf::Node& node = source_.model().nodes[index];
        const int parentJoint = parent < 0 ? -1 : rig_[parent].joint;
        if (!isNeeded_[index] && (parentJoint < 0 || node.mesh >= 0)) return;
        if (depth > kDeepestClipNesting)
            source_.fail(fmt::format("joints are nested deeper than the limit of {}", kDeepestClipNesting));
        if (std::ssize(rig_) == kMostClipJoints)
            source_.fail(fmt::format("more joints than the limit of {}", kMostClipJoints));
        isNeeded_[index] = true;
        const bool isJoint = isBone_[index] || parentJoint >= 0;
        const int place = int(rig_.size());
        rig_.push_back({index, parent, isJoint ? int(clip_.joints.size()) : -1});
        if (isJoint) {
            ClipJoint& joint = clip_.joints.emplace_back(
                ClipJoint{.name = std::string(trimmed(printableName(node.name.substr(0, kLongestGlbName)))),
                          .parent = parentJoint,
                          .firstColumn = clip_.columnCount});
            joint.isEndSite = node.children.empty() && parentJoint >= 0 && namesABoneTip(joint.name);
            joint.channels = placeAndTurnChannels(kGlbAxisOrder);
            clip_.columnCount += kColumnsPerBone;
        }
        for (const int child : node.children) visit(child, place, depth + 1);
    }

    const GlbSource& source_;
    Clip& clip_;
    std::vector<bool> isBone_, isNeeded_;
    std::vector<RigNode> rig_;
};

/// Whatever scale or reflection it has, the same one cancels out between two of these.
quat turnOfTransform(const glm::mat4& transform) {
    const vec3 y = directionOr(vec3(transform[1]), kUp), across = transform[0];
    const vec3 z = directionOr(glm::cross(directionOr(across, kLeft), y), perpendicularTo(y));
    return glm::normalize(glm::quat_cast(mat3(glm::cross(y, z), y, z)));
}

template <typename Local>
void placeRig(const std::vector<RigNode>& rig, Local local, std::vector<glm::mat4>& world) {
    world.resize(rig.size());
    for (std::size_t i = 0; i < rig.size(); i++)
        world[i] = rig[i].parent < 0 ? local(rig[i].node) : world[rig[i].parent] * local(rig[i].node);
}

/// Each rig node's world rotation in the bind pose. The nodes' own places may be any pose that the model was
/// saved in, so they serve only where no skin says better.
std::vector<quat> bindTurns(const GlbSource& source, const std::vector<RigNode>& rig,
                            const GlbCurves& curves) {
    std::map<int, quat> bound;
    const std::vector<tinygltf::Skin>& skins = source.model().skins;
    const auto skin =
        std::ranges::max_element(skins, {}, [](const tinygltf::Skin& one) { return one.joints.size(); });
    if (skin != skins.end() && skin->inverseBindMatrices >= 0) {
        const std::vector<float> inverses = source.numbers(skin->inverseBindMatrices, 16);
        for (std::size_t i = 0; i < std::min(skin->joints.size(), inverses.size() / 16); i++)
            bound[skin->joints[i]] = turnOfTransform(glm::transpose(glm::make_mat4(&inverses[16 * i])));
    }
    std::vector<glm::mat4> rest;
    placeRig(
        rig, [&](int node) { return curves.localAtRest(node); }, rest);
    std::vector<quat> turns(rig.size());
    for (std::size_t i = 0; i < rig.size(); i++) {
        const int parent = rig[i].parent;
        turns[i] = turnOfTransform(rest[i]);
        if (const auto found = bound.find(rig[i].node); found != bound.end())
            turns[i] = found->second;
        else if (parent >= 0)
            turns[i] = turns[parent] * glm::conjugate(turnOfTransform(rest[parent])) * turns[i];
    }
    return turns;
}

const tinygltf::Animation& chooseAnimation(const GlbSource& source, std::string_view wanted, Clip& clip) {
    constexpr std::size_t kMostListed = 60;
    const tinygltf::Model& model = source.model();
    if (model.animations.empty()) source.fail("the model has no animation");
    std::vector<std::string>& names = clip.animations;
    for (const tinygltf::Animation& animation : model.animations)
        names.emplace_back(trimmed(
            printableName(animation.name.empty() ? "animation" : animation.name.substr(0, kLongestGlbName))));
    makeUnique(names);
    wanted = trimmed(wanted);
    auto found = std::ranges::find(names, wanted);
    if (found == names.end())
        found = std::ranges::find(names, lowerCase(printableName(wanted)),
                                  [](const std::string& name) { return lowerCase(name); });
    if (found == names.end())
        found = std::ranges::find_if(
            names, [&](const auto& name) { return sameName(plainAnimationName(name), wanted); });
    if (wanted.empty()) {
        // Packs often start with their T pose, as a key or two.
        const auto moves = [&](const tinygltf::Animation& animation) {
            return std::ranges::any_of(animation.samplers, [&](const tinygltf::AnimationSampler& sampler) {
                return source.item(model.accessors, sampler.input, "accessor").count > 2;
            });
        };
        found = names.begin() + (std::ranges::find_if(model.animations, moves) - model.animations.begin()) %
                                    std::ssize(names);
    }
    if (found == names.end())
        throw InputError(fmt::format("motion.animation: {} has no animation named \"{}\"; it has {}",
                                     clip.source, wanted, someOf(names, kMostListed)));
    clip.animation = *found;
    return model.animations[found - names.begin()];
}

/// Baked keys become the frames. Sparse ones are sampled between, and are still met if they are even.
void chooseFrames(const GlbSource& source, const GlbCurves& curves, std::size_t nodes, Clip& clip) {
    constexpr double kLeastBakedRate = 20, kSampledRate = 60, kFastestRate = 1e4, kStillSeconds = 1.0 / 30;
    constexpr double kMostPlacements = 2e7;  // nodes times frames: 480 MB, and some seconds
    const double seconds = curves.end() - curves.start(), gaps = std::max(double(curves.keyCount()) - 1, 1.0);
    const double wanted =
        gaps >= seconds * kLeastBakedRate ? gaps : gaps * std::ceil(seconds * kSampledRate / gaps - 1e-3);
    const double steps = std::min(wanted, std::floor(seconds * kFastestRate));
    if (steps >= kMostClipFrames || steps * double(nodes) > kMostPlacements)
        source.fail(
            fmt::format("\"{}\" takes {:.0f} frames of {} joints; the limits are {} frames, and {:.0f} for "
                        "the two multiplied",
                        clip.animation, steps + 1, nodes, kMostClipFrames, kMostPlacements));
    clip.frameCount = int(steps) + 1;
    clip.frameSeconds = steps > 0 ? seconds / steps : kStillSeconds;
}

/// Gives each joint the world's axes in the bind pose, as BVH has them in its zero pose.
void sampleRig(const GlbSource& source, const std::vector<RigNode>& rig, const GlbCurves& curves,
               Clip& clip) {
    constexpr float kFurthest = 1e9f;
    const std::vector<quat> bind = bindTurns(source, rig, curves);
    std::vector<glm::mat4> world;
    std::vector<quat> turns(rig.size());
    std::vector<glm::dvec3> angles(rig.size(), glm::dvec3(0));
    clip.values.reserve(std::size_t(clip.frameCount) * clip.columnCount);
    for (int frame = 0; frame < clip.frameCount; frame++) {
        const double time = curves.start() + frame * clip.frameSeconds;
        placeRig(
            rig, [&](int node) { return curves.localAt(node, time); }, world);
        for (std::size_t i = 0; i < rig.size(); i++) {
            if (rig[i].joint < 0) continue;
            ClipJoint& joint = clip.joints[rig[i].joint];
            turns[i] = turnOfTransform(world[i]) * glm::conjugate(bind[i]);
            const bool isRoot = joint.parent < 0;
            const quat undo = isRoot ? kNoRotation : glm::conjugate(turns[rig[i].parent]);
            const vec3 offset = undo * vec3(world[i][3] - (isRoot ? vec4(0) : world[rig[i].parent][3]));
            angles[i] = eulerAngles(undo * turns[i], kGlbAxisOrder, angles[i]);
            if (!(glm::length(offset) < kFurthest && std::isfinite(glm::length(angles[i]))))
                source.fail(
                    fmt::format("{} is scaled or moved beyond the limit of {:.0f}", joint.name, kFurthest));
            if (frame == 0) joint.offset = offset;
            clip.values.insert(clip.values.end(), {offset.x, offset.y, offset.z, float(angles[i].x),
                                                   float(angles[i].y), float(angles[i].z)});
        }
    }
}

}  // namespace

std::string_view plainAnimationName(std::string_view name) {
    constexpr std::string_view kLoopEnding = "-loop";
    if (name.ends_with(kLoopEnding)) name.remove_suffix(kLoopEnding.size());
    return name.substr(name.rfind('|') + 1);
}

GlbAnimations::GlbAnimations(std::string_view bytes, std::string source)
    : source_(std::move(source)), file_(std::make_shared<const GlbSource>(bytes, source_)) {}

Clip GlbAnimations::clip(std::string_view animation) const {
    const GlbSource& file = *file_;
    Clip clip{.source = source_, .statesYUp = true, .askedFor = std::string(animation)};
    const RigWalker walker(file, clip);
    const GlbCurves curves(file, chooseAnimation(file, animation, clip), walker.isInRig());
    if (curves.keyCount() == 0) file.fail(fmt::format("\"{}\" does not move the skeleton", clip.animation));
    chooseFrames(file, curves, walker.rig().size(), clip);
    sampleRig(file, walker.rig(), curves, clip);
    return clip;
}

}  // namespace fieldwalk

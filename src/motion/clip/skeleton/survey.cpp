#include "clip/skeleton/survey.hpp"

#include <algorithm>
#include <numeric>

namespace fieldwalk {
namespace {

constexpr int kMostPoses = 96;
constexpr float kLeastTurn = 1e-3f;  ///< sine of half the angle

/// `rotation` followed by a turn about one of its own axes.
quat turnedAbout(quat rotation, int axis, float degrees) {
    const float half = degrees * (kPi / 360), sine = std::sin(half), cosine = std::cos(half);
    const quat q = rotation;
    const quat timesAxis = axis == 0   ? quat(-q.x, q.w, q.z, -q.y)
                           : axis == 1 ? quat(-q.y, -q.z, q.w, q.x)
                                       : quat(-q.z, q.y, -q.x, q.w);
    return q * cosine + timesAxis * sine;
}

std::vector<float> withoutRotations(const Clip& clip, int frame) {
    std::vector<float> values(clip.frame(frame).begin(), clip.frame(frame).end());
    for (const ClipJoint& joint : clip.joints)
        for (int column = joint.firstColumn; const Channel& channel : joint.channels) {
            if (channel.kind == Channel::Kind::Rotation) values[column] = 0;
            column++;
        }
    return values;
}

float meanShift(const SourcePose& from, const SourcePose& to) {
    float sum = 0;
    for (std::size_t i = 0; i < from.position.size(); i++)
        sum += glm::distance(from.position[i], to.position[i]);
    return sum / float(from.position.size());
}

/// Many producers put a T pose or the zero pose first. It shows as a jump that the next frames do not repeat.
bool startsWithReferencePose(const Clip& clip, const Poser& poser) {
    constexpr int kFramesCompared = 5;
    constexpr float kLeastJump = 0.02f;  // of the skeleton's reach
    constexpr float kJumpOverStep = 4, kZeroPoseJumpOverStep = 1.5f;
    std::vector<SourcePose> poses(std::min(clip.frameCount, kFramesCompared));
    if (poses.size() < 2) return false;
    float step = 0, reach = 0;
    for (int i = 0; i < std::ssize(poses); i++) {
        poser.pose(clip.frame(i), poses[i]);
        if (i > 1) step = std::max(step, meanShift(poses[i - 1], poses[i]));
    }
    for (const vec3 position : poses[0].position)
        reach = std::max(reach, glm::distance(position, poses[0].position.back()));
    const bool isZeroPose = std::ranges::equal(clip.frame(0), withoutRotations(clip, 0));
    if (poses.size() == 2 && !isZeroPose) return false;
    return meanShift(poses[0], poses[1]) >
           std::max(kLeastJump * reach, step * (isZeroPose ? kZeroPoseJumpOverStep : kJumpOverStep));
}

/// A producer that filters its curves afterwards smears that jump over several frames. Returns the first
/// frame that is clear of it, or 0.
int endOfSmearedJump(const Clip& clip, const Poser& poser) {
    constexpr double kLongestSmear = 0.08;  // seconds
    constexpr float kSmearOverStep = 4, kClearOverStep = 1.5f;
    const int most = int(kLongestSmear / clip.frameSeconds);
    if (most < 3 || clip.frameCount <= 3 * most) return 0;
    std::vector<float> steps;
    SourcePose before, after;
    poser.pose(clip.frame(0), after);
    for (int frame = 1; frame <= 3 * most; frame++) {
        std::swap(before, after);
        poser.pose(clip.frame(frame), after);
        steps.push_back(meanShift(before, after));
    }
    const float usual = *std::max_element(steps.begin() + most, steps.end());
    if (steps.front() <= kSmearOverStep * usual) return 0;
    return int(std::ranges::find_if(steps, [&](float step) { return step <= kClearOverStep * usual; }) -
               steps.begin());
}

}  // namespace

Poser::Poser(const Clip& clip, bool mirrored)
    : clip_(&clip), mirrored_(mirrored), joints_(clip.joints.size()) {
    std::iota(joints_.begin(), joints_.end(), 0);
}

void Poser::restrictTo(std::span<const int> wanted) {
    std::vector<bool> needed(clip_->joints.size());
    for (int joint : wanted)
        for (; joint >= 0; joint = clip_->joints[joint].parent) needed[joint] = true;
    std::erase_if(joints_, [&](int joint) { return !needed[joint]; });
}

void Poser::pose(std::span<const float> frame, SourcePose& pose) const {
    pose.position.resize(clip_->joints.size());
    pose.rotation.resize(clip_->joints.size());
    for (const int index : joints_) {
        const ClipJoint& joint = clip_->joints[index];
        const bool isRoot = joint.parent < 0;
        vec3 offset = joint.offset;
        quat rotation = isRoot ? kNoRotation : pose.rotation[joint.parent];
        for (int column = joint.firstColumn; const Channel& channel : joint.channels) {
            const float value = frame[column++];
            if (channel.kind == Channel::Kind::Position) offset[channel.axis] = value;
            if (channel.kind == Channel::Kind::Rotation && value != 0)
                rotation =
                    turnedAbout(rotation, channel.axis, mirrored_ && channel.axis != 0 ? -value : value);
        }
        if (mirrored_) offset.x = -offset.x;
        pose.position[index] =
            isRoot ? offset : pose.position[joint.parent] + pose.rotation[joint.parent] * offset;
        pose.rotation[index] = rotation;
    }
}

Survey::Survey(const Clip& surveyed, bool isMirrored) : clip(&surveyed), mirrored(isMirrored) {
    const Poser poser(surveyed, mirrored);
    firstFrame = startsWithReferencePose(surveyed, poser) ? 1 : endOfSmearedJump(surveyed, poser);
    const int played = surveyed.frameCount - firstFrame;
    poses.resize(std::min(played, kMostPoses));
    for (int i = 0; i < std::ssize(poses); i++) {
        // Golden-ratio steps cannot fall in time with a repeating motion.
        frames.push_back(firstFrame +
                         (played <= kMostPoses ? i : int(wrapPhase(i * std::numbers::phi) * played)));
        poser.pose(surveyed.frame(frames.back()), poses[i]);
    }
    poser.pose(withoutRotations(surveyed, firstFrame), zero);

    const int count = int(surveyed.joints.size());
    children.resize(count);
    depth.resize(count);
    boneLength.resize(count);
    lastUnder_.resize(count);
    for (int joint = 0; joint < count; joint++) {
        for (int above = joint; above >= 0; above = parent(above)) lastUnder_[above] = joint;
        if (parent(joint) < 0) continue;
        children[parent(joint)].push_back(joint);
        depth[joint] = depth[parent(joint)] + 1;
        boneLength[joint] = distance(parent(joint), joint);
    }
}

int Survey::fork(int a, int b) const {
    while (a >= 0 && !isUnder(b, a)) a = parent(a);
    return a;
}

int Survey::nextAway(int joint, float least) const {
    for (int below = joint + 1; below <= lastUnder_[joint]; below++)
        if (glm::distance(zero.position[joint], zero.position[below]) >= least) return below;
    return -1;
}

int Survey::branchCount(int joint) const {
    return int(std::ranges::count_if(children[joint], [this](int child) { return !isEndSite(child); }));
}

bool Survey::turns(int joint) const {
    const auto own = [&](const SourcePose& pose) {
        const quat above = parent(joint) < 0 ? kNoRotation : pose.rotation[parent(joint)];
        return glm::conjugate(above) * pose.rotation[joint];
    };
    const quat undoFirst = glm::conjugate(own(poses.front()));
    return std::ranges::any_of(poses, [&](const SourcePose& pose) {
        const quat change = undoFirst * own(pose);
        return glm::length(vec3(change.x, change.y, change.z)) > kLeastTurn;
    });
}

bool Survey::shifts(int joint) const {
    for (; joint >= 0; joint = parent(joint)) {
        const ClipJoint& own = clip->joints[joint];
        for (int i = 0; i < std::ssize(own.channels); i++) {
            if (own.channels[i].kind != Channel::Kind::Position) continue;
            for (int frame = firstFrame + 1; frame < clip->frameCount; frame++)
                if (clip->frame(frame)[own.firstColumn + i] != clip->frame(firstFrame)[own.firstColumn + i])
                    return true;
        }
    }
    return false;
}

float Survey::distance(int a, int b) const {
    return mean([=](const SourcePose& pose) { return glm::distance(pose.position[a], pose.position[b]); });
}

}  // namespace fieldwalk

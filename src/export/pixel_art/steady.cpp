#include "pixel_art/steady.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

// In pixels.
constexpr float kPositionSlack = 0.7f;
constexpr float kLimbSlack = 0.6f,
                kTrunkSlack = 2.2f;  ///< how far a turn may be left out at the furthest point
constexpr float kLeastBob = 0.12f;   ///< a smaller rise and fall is none

/// Keeps each value until the true one is `slack` away, and goes back to `home` whenever that will do. A loop
/// goes round twice, so that it ends as it starts.
template <typename Value, typename Apart, typename Settle>
std::vector<Value> held(const std::vector<Value>& truth, bool loops, Value home, float slack, Apart apart,
                        Settle settle) {
    std::vector<Value> shown(truth.size());
    Value last = home;
    for (int round = loops ? 2 : 1; round > 0; round--)
        for (std::size_t i = 0; i < truth.size(); i++) {
            const float fromHome = apart(truth[i], home), fromLast = apart(truth[i], last);
            if (fromLast > slack || fromHome < slack / 2) last = fromHome <= slack ? home : settle(truth[i]);
            shown[i] = last;
        }
    return shown;
}

/// A `lively` value that moves less than a pixel is shown moving one, as a breath is drawn.
std::vector<float> heldPixels(std::vector<float> truth, bool loops, bool lively) {
    const auto [low, high] = std::ranges::minmax(truth);
    const float middle = (low + high) / 2;
    if (lively && loops && high - low > kLeastBob && high - low < 2 * kPositionSlack) {
        for (float& value : truth) value = std::floor(middle) + float(value > middle);
        return truth;
    }
    return held(
        truth, loops, std::round(loops ? middle : truth.front()), kPositionSlack,
        [](float a, float b) { return std::abs(a - b); }, [](float value) { return std::round(value); });
}

float angleBetween(quat a, quat b) { return 2 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0f)); }

std::vector<quat> heldTurns(const std::vector<quat>& truth, bool loops, float slack) {
    quat home = truth.front();
    if (loops)
        for (const quat turn : truth) home += glm::dot(turn, home) < 0 ? -turn : turn;
    home = glm::normalize(home);
    // Moves that hold a joint nearly upright then share one drawing of it.
    if (angleBetween(home, kNoRotation) < slack / 2) home = kNoRotation;
    return held(truth, loops, home, slack, angleBetween, [](quat turn) { return turn; });
}

/// The joint that this one keeps its whole-pixel offset from. The pelvis and the legs keep to the floor.
int anchorOf(int joint) {
    const Limb* limb = limbOf(joint);
    if (!limb || joint == limb->root) return kJointParents[joint];
    return kJointParents[limb->root] == kPelvis ? -1 : limb->root;
}

}  // namespace

std::vector<Joints> steadied(std::span<const Joints> frames, bool loops, const mat3& upright,
                             const PerJoint<float>& reach) {
    std::vector<Joints> shown(frames.begin(), frames.end());
    std::vector<quat> turns(frames.size());
    std::array<std::vector<float>, 2> offsets;
    for (int joint = 0; joint < kJointCount; joint++) {
        for (std::size_t i = 0; i < frames.size(); i++)
            turns[i] = glm::quat_cast(glm::transpose(upright) * frames[i].axes[joint]);
        turns = heldTurns(turns, loops,
                          (limbOf(joint) ? kLimbSlack : kTrunkSlack) / std::max(reach[joint], 4.0f));

        const int anchor = anchorOf(joint);
        for (auto& axis : offsets) axis.clear();
        for (std::size_t i = 0; i < frames.size(); i++) {
            vec3 offset = frames[i].position[joint];
            if (anchor >= 0) offset -= frames[i].position[anchor];
            // What the trunk carries goes with the trunk as it is shown.
            if (anchor >= 0 && !limbOf(anchor))
                offset = shown[i].axes[anchor] * (offset * frames[i].axes[anchor]);
            for (const int axis : {0, 1}) offsets[axis].push_back(offset[axis]);
            shown[i].axes[joint] = upright * glm::mat3_cast(turns[i]);
            shown[i].position[joint] =
                vec3(0, 0, offset.z) + (anchor < 0 ? vec3(0) : shown[i].position[anchor]);
        }
        for (const int axis : {0, 1}) {
            const std::vector<float> pixels = heldPixels(offsets[axis], loops, joint == kPelvis && axis == 1);
            for (std::size_t i = 0; i < frames.size(); i++) shown[i].position[joint][axis] += pixels[i];
        }
    }
    return shown;
}

}  // namespace fieldwalk

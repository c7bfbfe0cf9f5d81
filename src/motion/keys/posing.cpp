// Dragging and turning by damped least squares on a key's own values, so each edit is the smallest that
// will do and needs no inverse of `poseOf`.
#include <algorithm>

#include "fieldwalk/motion/key_pose.hpp"

namespace fieldwalk {
namespace keys {
namespace {

struct Dial {
    float* value;
    float least, most;  ///< degrees
};

/// Turns the dials until `miss(joints)` is as short as it can be. `scale` is a large miss.
template <typename Miss>
void solveDials(const Body& body, KeyPose& key, const std::vector<Dial>& dials, float scale, Miss miss) {
    constexpr int kRounds = 24;
    constexpr float kNudge = 0.25f, kLargestStep = 8, kDamping = 1e-6f;
    const auto missNow = [&] { return miss(jointsOf(body, key)) / scale; };
    std::vector<vec3> rates(dials.size());
    for (int round = 0; round < kRounds; round++) {
        const vec3 missed = missNow();
        // Damped by the miss itself, so that a goal out of reach does not set the limb shaking.
        mat3 normal(kDamping + 2e-4f * glm::length(missed));
        for (std::size_t i = 0; i < dials.size(); i++) {
            const Dial& dial = dials[i];
            const float was = *dial.value, nudge = was + kNudge > dial.most ? -kNudge : kNudge;
            *dial.value += nudge;
            rates[i] = (missNow() - missed) / nudge;
            *dial.value = was;
            const float pull = -glm::dot(rates[i], missed);
            if ((was <= dial.least && pull < 0) || (was >= dial.most && pull > 0)) rates[i] = vec3(0);
            normal += glm::outerProduct(rates[i], rates[i]);
        }
        const vec3 push = glm::inverse(glm::dmat3(normal)) * glm::dvec3(-missed);
        for (std::size_t i = 0; i < dials.size(); i++) {
            const Dial& dial = dials[i];
            const float step = std::clamp(glm::dot(rates[i], push), -kLargestStep, kLargestStep);
            *dial.value = std::clamp(*dial.value + step, std::min(dial.least, *dial.value),
                                     std::max(dial.most, *dial.value));
        }
    }
}

std::vector<Dial> dialsOf(vec3& angles, float most) {
    return {{&angles.x, -most, most}, {&angles.y, -most, most}, {&angles.z, -most, most}};
}

/// Handles come in pairs from the hands on, left first.
int sideOf(PoseHandle handle) { return (int(handle) - int(PoseHandle::HandL)) % 2 == 0 ? 0 : 1; }

/// The dials that drag a handle which is not simply carried.
std::vector<Dial> draggingDials(KeyPose& key, PoseHandle handle) {
    ArmPose& arm = key.arms[sideOf(handle)];
    switch (handle) {
        case PoseHandle::Chest: return {{&key.chest.x, -50, 75}, {&key.chest.z, -50, 50}};
        case PoseHandle::Head: return {{&key.head.x, -65, 65}, {&key.head.z, -50, 50}};
        case PoseHandle::HandL:
        case PoseHandle::HandR:
            return {{&arm.shoulder.x, -90, 200},
                    {&arm.shoulder.y, -100, 200},
                    {&arm.shoulder.z, -120, 120},
                    {&arm.elbow, 4, 148}};
        case PoseHandle::ElbowL:
        case PoseHandle::ElbowR: return {{&arm.shoulder.x, -90, 200}, {&arm.shoulder.y, -100, 200}};
        default: return {{&key.legs[sideOf(handle)].knee, -60, 90}};
    }
}

void carryFoot(KeyPose& key, int side, vec3 shift) {
    vec3& foot = key.legs[side].foot;
    foot += shift * vec3(kLegs[side].side, 1, 1);
    foot.y = std::max(foot.y, 0.0f);
}

}  // namespace
}  // namespace keys

vec3 handlePosition(const Body& body, const Joints& joints, PoseHandle handle) {
    const int side = keys::sideOf(handle);
    switch (handle) {
        case PoseHandle::Hips: return joints.position[kPelvis];
        case PoseHandle::Chest: return joints.carry(kChest, kUp * body.shape.chest.a.center.y);
        case PoseHandle::Head: return joints.carry(kHead, body.skull + kUp * body.skullRadius / 2.0f);
        case PoseHandle::HandL:
        case PoseHandle::HandR: return joints.carry(kArms[side].end, body.grip);
        case PoseHandle::ElbowL:
        case PoseHandle::ElbowR: return joints.position[kArms[side].hinge];
        case PoseHandle::FootL:
        case PoseHandle::FootR: return joints.position[kLegs[side].end];
        case PoseHandle::KneeL:
        case PoseHandle::KneeR: break;
    }
    return joints.position[kLegs[side].hinge];
}

KeyPose dragged(const Body& body, KeyPose key, PoseHandle handle, vec3 shift, std::array<bool, 2> pinned) {
    const auto shown = [&] { return handlePosition(body, jointsOf(body, key), handle); };
    const vec3 inLegs = shift / body.legLength, goal = shown() + shift;
    // What is out of reach is taken back, or the next drag would first have to undo it.
    const auto unreached = [&] { return (goal - shown()) / body.legLength; };
    if (handle == PoseHandle::Hips) {
        key.hips += inLegs;
        for (int side = 0; side < 2; side++)
            if (!pinned[side]) keys::carryFoot(key, side, inLegs);
        key.hips.y = std::max(key.hips.y - std::max(unreached().y, 0.0f), -1.0f);
    } else if (handle == PoseHandle::FootL || handle == PoseHandle::FootR) {
        const int side = keys::sideOf(handle);
        keys::carryFoot(key, side, inLegs);
        if (key.legs[side].foot.y > 0) keys::carryFoot(key, side, -unreached());
    } else {
        keys::solveDials(body, key, keys::draggingDials(key, handle), body.legLength,
                         [&](const Joints& joints) { return handlePosition(body, joints, handle) - goal; });
    }
    return key;
}

KeyPose turned(const Body& body, KeyPose key, PoseHandle handle, vec3 axis, float angle) {
    const int side = keys::sideOf(handle);
    const auto turn = [&](Joint joint, const std::vector<keys::Dial>& dials) {
        const quat goal = glm::angleAxis(angle, axis) * glm::quat_cast(jointsOf(body, key).axes[joint]);
        keys::solveDials(body, key, dials, 1, [&](const Joints& joints) {
            const quat off = glm::quat_cast(joints.axes[joint]) * glm::conjugate(goal);
            return vec3(off.x, off.y, off.z) * (off.w < 0 ? -2.0f : 2.0f);
        });
    };
    switch (handle) {
        case PoseHandle::Hips: turn(kPelvis, keys::dialsOf(key.pelvis, 720)); break;
        case PoseHandle::Chest: turn(kChest, keys::dialsOf(key.chest, 75)); break;
        case PoseHandle::Head: turn(kHead, keys::dialsOf(key.head, 90)); break;
        case PoseHandle::HandL:
        case PoseHandle::HandR: turn(kArms[side].end, keys::dialsOf(key.arms[side].wrist, 100)); break;
        case PoseHandle::ElbowL:
        case PoseHandle::ElbowR: turn(kArms[side].root, keys::dialsOf(key.arms[side].shoulder, 200)); break;
        case PoseHandle::FootL:
        case PoseHandle::FootR: turn(kLegs[side].end, keys::dialsOf(key.legs[side].ankle, 120)); break;
        case PoseHandle::KneeL:
        case PoseHandle::KneeR: turn(kLegs[side].root, {{&key.legs[side].knee, -60, 90}}); break;
    }
    return key;
}

}  // namespace fieldwalk

#include "fieldwalk/scene/crowd.hpp"

#include <algorithm>

#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {
namespace {

constexpr int kStrayPhases = 12;
constexpr float kPersonalSpace = 0.025f;  ///< figure heights, which also hold what the phases miss
constexpr float kLeaderStray =
    0.4f;  ///< figure heights; a figure that stays this near one spot leads its crowd
constexpr std::size_t kPosedTogether = 64;

}  // namespace

Crowd::Crowd(Muster muster, const Move& lead, std::span<const Plot> taken) : muster_(std::move(muster)) {
    const float height = muster_.brief().height;
    std::vector<Plot> plots;
    for (const auto& member : muster_.members()) {
        plots.emplace_back(member->swept, kPersonalSpace * height);
        extent_.top = std::max(extent_.top, member->swept.high.y);
    }
    const auto onFloor = [&lead](double phase) { return vec2(lead.focus(phase).x, lead.focus(phase).z); };
    const vec2 center = onFloor(0.5);
    float strayed = 0;
    for (int i = 0; i <= kStrayPhases; i++)
        strayed = std::max(strayed, glm::distance(onFloor(double(i) / kStrayPhases), center));
    const bool leads = strayed < kLeaderStray * height;
    places_ = packPlots(plots, taken, center, 0.7f * height, leads ? Formation::Behind : Formation::Around);

    float rear = 0;
    for (std::size_t i = 0; i < size(); i++) {
        plots[i] = plots[i] + (places_[i] - center);
        rear = std::min(rear, (plots[i].low.y + plots[i].high.y) / 2);
        halfWidth_ = std::max({halfWidth_, -plots[i].low.x - center.x, plots[i].high.x + center.x});
    }
    const vec2 middle(0, leads ? rear / 2 : 0);
    plots.emplace_back(vec2(-kLeaderStray * height), vec2(kLeaderStray * height));
    for (const Plot& plot : plots)
        extent_.radius =
            std::max(extent_.radius, strayed + glm::length(glm::max(middle - plot.low, plot.high - middle)));
    extent_.offset = kForward * middle.y;
}

void Crowd::pose(double time, float ahead, std::span<Extra> extras) const {
    forEachInGroups(size(), kPosedTogether, [&](std::size_t i, std::size_t /*group*/) {
        const CrowdMember& member = *muster_.members()[i];
        const Body& body = member.character.body;
        const Placement stand{{places_[i].x, 0, places_[i].y + ahead}, member.heading};
        const Joints joints = forwardKinematics(
            body.skeleton, stand * member.move->pose(wrapPhase(member.offset + member.hertz * time)));
        Extra& extra = extras[i];
        extra.source = muster_.members()[i];
        poseCharacter(member.character, joints, extra.field);
        extra.costume = &member.costume;
        extra.joints = joints.position;
        extra.skull = skullOf(body, joints);
    });
}

Scene Crowd::starring(std::size_t member, Scene scene) const {
    Scene star = muster_.characterOf(muster_.members()[member]->seed);
    star.figure.height = scene.figure.height;
    std::tie(scene.figure, scene.blend, scene.parts, scene.face, scene.color, scene.gait) =
        std::tie(star.figure, star.blend, star.parts, star.face, star.color, star.gait);
    scene.chain.links = 0;
    return scene;
}

}  // namespace fieldwalk

#include "fieldwalk/scene/crowd.hpp"

#include <algorithm>
#include <random>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/face.hpp"
#include "fieldwalk/scene/random_character.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {
namespace {

constexpr int kSweptPhases = 12;
constexpr float kPersonalSpace = 0.025f;  ///< figure heights, which also hold what the phases miss
constexpr float kWidestTurn = 0.45f;      ///< radians, of those who stand and watch
constexpr float kLeaderStray =
    0.4f;  ///< figure heights; a figure that stays this near one spot leads its crowd
constexpr float kTallCast = 1.25f;  ///< metres, past which one of the cast stands behind the others
constexpr std::size_t kPosedTogether = 64;
constexpr std::uint32_t kFirstCastSeed =
    0xF000'0000;  ///< far above the generator's; the cast follow in order
constexpr auto kPastimes = std::to_array<std::string_view>({"idle", "idle", "wave", "dance"});

/// Around the character all through its move, as `stand` turns it.
Bounds sweptBounds(const Character& character, const Move& move, const Placement& stand) {
    Bounds swept;
    Field field;
    std::vector<Bounds> forms;
    for (int sample = 0; sample < kSweptPhases; sample++) {
        const Pose pose = stand * move.pose(double(sample) / kSweptPhases);
        poseCharacter(character, forwardKinematics(character.body.skeleton, pose), field);
        for (int solid = 0; solid < field.solidCount(); solid++) {
            const PlacedSolid& placed = field.placed(solid);
            if (sample == 0) forms.push_back(placed.solid->formBounds());
            if (!field.isBare(solid)) {
                for (const vec3 corner : forms[solid].corners()) swept.include(placed.place(corner), 0);
                continue;
            }
            swept.include(field.cones[solid].a, field.cones[solid].ra);
            swept.include(field.cones[solid].b, field.cones[solid].rb);
        }
    }
    return swept;
}

bool isTheFigureOf(const Scene& scene, const Palette& colors, const FaceSettings& face) {
    return colors == scene.color && face == scene.face;
}

/// Of the cast but for the scene's own figure, in an order that the crowd's seed chooses.
std::vector<std::uint32_t> castSeedsFor(const Scene& scene) {
    std::vector<std::uint32_t> seeds, tall;
    if (!scene.crowd.cast) return seeds;
    std::mt19937 dice(std::uint32_t(scene.crowd.seed));
    const std::vector<std::string> names = castNames();
    for (std::uint32_t i = 0; i < names.size(); i++) {
        const Scene one = presetScene(names[i]);
        if (isTheFigureOf(scene, one.color, one.face)) continue;
        std::vector<std::uint32_t>& rank = one.figure.height > kTallCast ? tall : seeds;
        rank.insert(rank.begin() + std::ptrdiff_t(dice() % (rank.size() + 1)), kFirstCastSeed + i);
    }
    seeds.insert(seeds.end(), tall.begin(), tall.end());
    return seeds;
}

}  // namespace

struct Crowd::Member {
    std::uint32_t seed = 0;
    Character character;
    Costume costume;
    FaceSettings face;
    std::shared_ptr<const Move> move;
    double hertz = 0, offset = 0;  ///< of its phase
    float heading = 0;
    Bounds swept;
};

Scene Crowd::characterOf(std::uint32_t seed) const {
    Scene character = seed >= kFirstCastSeed ? presetScene(castNames()[seed - kFirstCastSeed])
                      : brief_.dressed       ? randomCharacter(seed)
                                             : randomBareCharacter(seed);
    if (!brief_.dressed) character.parts.clear();
    character.figure.height *= brief_.height / Proportions().height;
    return character;
}

std::shared_ptr<const Crowd::Member> Crowd::recruit(std::uint32_t seed) const {
    const Scene scene = characterOf(seed);
    const Body body = makeBody(scene.figure);
    Member member{seed,
                  makeCharacter(body, scene.blend, scene.parts),
                  {scene.color, faceOf(scene.face, body)},
                  scene.face};
    const Physique physique(member.character);
    std::mt19937 dice(~seed);
    const auto roll = [&dice] { return double(dice()) / 0x1p32; };
    member.offset = roll();
    if (brief_.travel != 0) {
        member.move = gaitKeepingPace(physique, scene.gait, std::abs(brief_.travel), brief_.seconds);
        member.hertz = std::round(std::abs(brief_.travel) / member.move->floorTravel()) / brief_.seconds;
        member.heading = brief_.travel < 0 ? kPi : 0;
    } else {
        const std::string_view pastime = brief_.dances ? "dance" : kPastimes[dice() % kPastimes.size()];
        member.move = makeMove(pastime, actorSettings({.gait = scene.gait}), physique);
        member.hertz = 1 / member.move->seconds();
        if (brief_.loops)
            member.hertz = std::max(std::round(member.hertz * brief_.seconds), 1.0) / brief_.seconds;
        member.heading = kWidestTurn * float(2 * roll() - 1);
    }
    member.swept = sweptBounds(member.character, *member.move, {.heading = member.heading});
    return std::make_shared<const Member>(std::move(member));
}

Crowd::Crowd(const Scene& scene, const Move& lead, std::span<const Plot> taken, const Crowd* before,
             const std::stop_token& stop)
    : brief_{scene.crowd.seed, scene.crowd.dressed, scene.figure.height,           lead.floorTravel(),
             lead.seconds(),   lead.loops(),        sameName(lead.name(), "dance")},
      members_(std::size_t(scene.crowd.count - 1)) {
    const std::size_t kept = before && before->brief_ == brief_ ? before->size() : 0;
    const std::uint32_t firstSeed = std::mt19937(std::uint32_t(brief_.seed))() / 2;
    const std::vector<std::uint32_t> cast = castSeedsFor(scene);
    forEachInParallel(size(), [&](std::size_t i) {
        if (stop.stop_requested()) return;
        const std::uint32_t seed = i < cast.size() ? cast[i] : firstSeed + std::uint32_t(i);
        members_[i] = i < kept && before->members_[i]->seed == seed ? before->members_[i] : recruit(seed);
        // One who has become the scene's own figure leaves its place to another.
        if (isTheFigureOf(scene, members_[i]->costume.palette, members_[i]->face))
            members_[i] = recruit(seed + kMostFigures);
    });
    if (stop.stop_requested()) return;

    std::vector<Plot> plots;
    for (const auto& member : members_) {
        plots.emplace_back(member->swept, kPersonalSpace * brief_.height);
        extent_.top = std::max(extent_.top, member->swept.high.y);
    }
    const auto onFloor = [&lead](double phase) { return vec2(lead.focus(phase).x, lead.focus(phase).z); };
    const vec2 center = onFloor(0.5);
    float strayed = 0;
    for (int i = 0; i <= kSweptPhases; i++)
        strayed = std::max(strayed, glm::distance(onFloor(double(i) / kSweptPhases), center));
    const bool leads = strayed < kLeaderStray * brief_.height;
    places_ =
        packPlots(plots, taken, center, 0.7f * brief_.height, leads ? Formation::Behind : Formation::Around);

    float rear = 0;
    for (std::size_t i = 0; i < size(); i++) {
        plots[i] = plots[i] + (places_[i] - center);
        rear = std::min(rear, (plots[i].low.y + plots[i].high.y) / 2);
        halfWidth_ = std::max({halfWidth_, -plots[i].low.x - center.x, plots[i].high.x + center.x});
    }
    const vec2 middle(0, leads ? rear / 2 : 0);
    plots.emplace_back(vec2(-kLeaderStray * brief_.height), vec2(kLeaderStray * brief_.height));
    for (const Plot& plot : plots)
        extent_.radius =
            std::max(extent_.radius, strayed + glm::length(glm::max(middle - plot.low, plot.high - middle)));
    extent_.offset = kForward * middle.y;
}

void Crowd::pose(double time, float ahead, std::span<Extra> extras) const {
    forEachInGroups(size(), kPosedTogether, [&](std::size_t i, std::size_t /*group*/) {
        const Member& member = *members_[i];
        const Body& body = member.character.body;
        const Placement stand{{places_[i].x, 0, places_[i].y + ahead}, member.heading};
        const Joints joints = forwardKinematics(
            body.skeleton, stand * member.move->pose(wrapPhase(member.offset + member.hertz * time)));
        Extra& extra = extras[i];
        extra.source = members_[i];
        poseCharacter(member.character, joints, extra.field);
        extra.costume = &member.costume;
        extra.joints = joints.position;
        extra.skull = {joints.carry(kHead, body.skull), joints.axes[kHead], body.skullRadius};
    });
}

Scene Crowd::starring(std::size_t member, Scene scene) const {
    Scene star = characterOf(members_[member]->seed);
    star.figure.height = scene.figure.height;
    std::tie(scene.figure, scene.blend, scene.parts, scene.face, scene.color, scene.gait) =
        std::tie(star.figure, star.blend, star.parts, star.face, star.color, star.gait);
    scene.chain.links = 0;
    return scene;
}

}  // namespace fieldwalk

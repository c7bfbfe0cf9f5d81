#include "fieldwalk/scene/muster.hpp"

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
constexpr float kWidestTurn = 0.45f;  ///< radians, of those who stand and watch
constexpr float kTallCast = 1.25f;    ///< metres, past which one of the cast stands behind the others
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

/// Of the cast but for the scene's own figure, in an order that the crowd's seed chooses.
std::vector<std::uint32_t> castSeedsFor(const Scene& scene) {
    std::vector<std::uint32_t> seeds, tall;
    if (!scene.crowd.cast) return seeds;
    std::mt19937 dice(std::uint32_t(scene.crowd.seed));
    const std::vector<std::string> names = castNames();
    for (std::uint32_t i = 0; i < names.size(); i++) {
        const Scene one = presetScene(names[i]);
        if (one.color == scene.color && one.face == scene.face) continue;
        std::vector<std::uint32_t>& rank = one.figure.height > kTallCast ? tall : seeds;
        rank.insert(rank.begin() + std::ptrdiff_t(dice() % (rank.size() + 1)), kFirstCastSeed + i);
    }
    seeds.insert(seeds.end(), tall.begin(), tall.end());
    return seeds;
}

}  // namespace

Scene Muster::characterOf(std::uint32_t seed) const {
    Scene character = seed >= kFirstCastSeed ? presetScene(castNames()[seed - kFirstCastSeed])
                      : brief_.dressed       ? randomCharacter(seed)
                                             : randomBareCharacter(seed);
    if (!brief_.dressed) character.parts.clear();
    character.figure.height *= brief_.height / Proportions().height;
    return character;
}

std::shared_ptr<const CrowdMember> Muster::makeMember(std::uint32_t seed) const {
    const Scene scene = characterOf(seed);
    const Body body = makeBody(scene.figure);
    CrowdMember member{seed,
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
    return std::make_shared<const CrowdMember>(std::move(member));
}

Muster::Muster(const Scene& scene, const Move& lead, const Muster* before)
    : brief_{scene.crowd.seed, scene.crowd.dressed, scene.figure.height,           lead.floorTravel(),
             lead.seconds(),   lead.loops(),        sameName(lead.name(), "dance")},
      leadColors_(scene.color),
      leadFace_(scene.face),
      castSeeds_(castSeedsFor(scene)) {
    if (before && before->brief_ == brief_) members_ = before->members_;
    members_.resize(std::size_t(scene.crowd.count - 1));
}

void Muster::recruit(std::size_t most, const std::stop_token& stop) {
    const std::uint32_t firstSeed = std::mt19937(std::uint32_t(brief_.seed))() / 2;
    const std::size_t count = std::min(most, members_.size() - recruited_);
    forEachInParallel(count, [&](std::size_t offset) {
        if (stop.stop_requested()) return;
        const std::size_t i = recruited_ + offset;
        const std::uint32_t seed = i < castSeeds_.size() ? castSeeds_[i] : firstSeed + std::uint32_t(i);
        auto& member = members_[i];
        if (!member || member->seed != seed) member = makeMember(seed);
        // One who has become the scene's own figure leaves its place to another.
        if (member->costume.palette == leadColors_ && member->face == leadFace_)
            member = makeMember(seed + kMostFigures);
    });
    if (!stop.stop_requested()) recruited_ += count;
}

}  // namespace fieldwalk

// Each limb, each pair and each pair of pairs has a cost for how far it is from a human's; the least total
// wins. The usual ratios are an adult's, with a leg measured from hip to ankle.
#include "clip/skeleton/limb_search.hpp"

#include <algorithm>
#include <map>

#include "clip/skeleton/limb_candidates.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostPairsAtFork = 24, kMostPairs = 300;
constexpr float kMostSideRatio = 1.3f;                     ///< between a bone and its mirror image
constexpr float kLeastWidth = 0.02f;                       ///< between a pair's roots, over its length
constexpr float kShortestTrunk = 0.1f, kLongestTrunk = 3;  ///< over the leg's length
constexpr float kShortestArm = 0.25f;                      ///< likewise
constexpr float kShortestLegOverArm = 0.4f;

struct Role {
    std::array<NameHint, 3> names;
    float usualWidth;  ///< between the roots, over the length
    float footBonus;
};
constexpr Role kArmRole{{NameHint::Shoulder, NameHint::Elbow, NameHint::Wrist}, 0.66f, 0};
constexpr Role kLegRole{{NameHint::Hip, NameHint::Knee, NameHint::Ankle}, 0.23f, 1.5f};

struct LimbPair {
    const LimbCandidate *a, *b;
    int fork;
    float width, cost;
    bool hasThirdBranch;  ///< as the neck leaves from between the arms, and nothing from between two pigtails

    float length() const { return (a->length() + b->length()) / 2; }
};

bool areApart(const Survey& survey, const LimbCandidate& a, const LimbCandidate& b) {
    return !survey.isUnder(a.root, b.root) && !survey.isUnder(b.root, a.root);
}

float roleCost(const Survey& survey, const std::vector<NameHint>& hints, const LimbCandidate& limb,
               const Role& role) {
    float cost = limb.cost;
    for (int i = 0; const int joint : {limb.root, limb.hinge, limb.end})
        cost += float(hints[joint] == NameHint::Helper) * 0.7f - float(hints[joint] == role.names[i++]);
    const int toe = survey.nextAway(limb.end, 0.03f * limb.length());
    if (toe < 0) return cost;
    const float footAngle = survey.mean([&](const SourcePose& pose) {
        return glm::length(glm::cross(pose.direction(limb.hinge, limb.end), pose.direction(limb.end, toe)));
    });
    return cost - role.footBonus * footAngle;
}

std::optional<LimbPair> mirroredPair(const Survey& survey, const LimbCandidate& a, const LimbCandidate& b) {
    const auto alike = [](float x, float y) { return x < y * kMostSideRatio && y < x * kMostSideRatio; };
    if (!alike(a.upper, b.upper) || !alike(a.lower, b.lower) || !areApart(survey, a, b)) return std::nullopt;
    const int fork = survey.fork(a.root, b.root);
    const auto& at = survey.poses.front().position;
    const float width = glm::distance(at[a.root], at[b.root]);
    if (fork < 0 || width < kLeastWidth * a.length()) return std::nullopt;
    const float lopsided =
        std::abs(glm::distance(at[fork], at[a.root]) - glm::distance(at[fork], at[b.root]));
    const float cost = unusual(a.upper / b.upper, 1, 0.06f) + unusual(a.lower / b.lower, 1, 0.06f) +
                       2 * lopsided / width + 0.5f * float(survey.depth[a.end] != survey.depth[b.end]);
    return LimbPair{&a, &b, fork, width, cost, survey.branchCount(fork) > 2};
}

/// A skirt makes hundreds of pairs, so each fork keeps only its best and cannot crowd out the arms.
std::vector<LimbPair> bestOf(std::vector<LimbPair> pairs) {
    std::ranges::stable_sort(pairs, {}, &LimbPair::cost);
    std::vector<LimbPair> best;
    std::map<int, std::size_t> countAtFork;
    for (const LimbPair& pair : pairs)
        if (countAtFork[pair.fork]++ < kMostPairsAtFork && best.size() < kMostPairs) best.push_back(pair);
    return best;
}

std::vector<LimbPair> pairsFor(const Role& role, const Survey& survey, const std::vector<NameHint>& hints,
                               const std::vector<LimbCandidate>& limbs) {
    std::vector<float> costs(limbs.size());
    for (std::size_t i = 0; i < limbs.size(); i++)
        costs[i] = roleCost(survey, hints, limbs[i], role) + limbs[i].sizeCost() / 2;
    std::vector<LimbPair> pairs;
    for (std::size_t i = 0; i < limbs.size(); i++)
        for (std::size_t j = 0; j < i; j++)
            if (auto pair = mirroredPair(survey, limbs[i], limbs[j])) {
                pair->cost +=
                    costs[i] + costs[j] + unusual(pair->width / pair->length(), role.usualWidth, 0.4f);
                pairs.push_back(*pair);
            }
    return bestOf(std::move(pairs));
}

/// Shoulders and hips lie across the trunk, and the legs leave it at the far end from the arms.
float postureCost(const SourcePose& pose, const LimbPair& arms, const LimbPair& legs) {
    const vec3 hips = pose.between(legs.a->root, legs.b->root);
    const vec3 up = directionOr(pose.between(arms.a->root, arms.b->root) - hips, kUp);
    const vec3 hipLine = pose.direction(legs.a->root, legs.b->root);
    const vec3 shoulderLine = pose.direction(arms.a->root, arms.b->root);
    const vec3 down = directionOr(pose.between(legs.a->end, legs.b->end) - hips, -up);
    return 4 * (1 - std::abs(glm::dot(hipLine, shoulderLine))) + 2 * (1 + glm::dot(down, up)) +
           3 * (std::abs(glm::dot(hipLine, up)) + std::abs(glm::dot(shoulderLine, up)));
}

std::optional<float> bodyCost(const Survey& survey, const LimbPair& arms, const LimbPair& legs) {
    for (const LimbCandidate* arm : {arms.a, arms.b})
        if (!areApart(survey, *arm, *legs.a) || !areApart(survey, *arm, *legs.b)) return std::nullopt;
    const SourcePose& first = survey.poses.front();
    const float leg = legs.length();
    const float trunk =
        glm::distance(first.between(arms.a->root, arms.b->root), first.between(legs.a->root, legs.b->root)) /
        leg;
    if (trunk < kShortestTrunk || trunk > kLongestTrunk || arms.length() < kShortestArm * leg ||
        survey.fork(arms.fork, legs.fork) < 0)
        return std::nullopt;
    const float posture =
        std::min({postureCost(first, arms, legs), postureCost(survey.poses.back(), arms, legs),
                  postureCost(survey.zero, arms, legs)});
    const bool armsBranchFirst = survey.depth[arms.fork] <= survey.depth[legs.fork];
    return arms.cost + legs.cost + posture + 3 * float(armsBranchFirst) + 4 * float(!arms.hasThirdBranch) +
           2 * unusual(arms.length() / leg, 0.62f, 0.13f) + unusual(trunk, 0.58f, 0.25f) +
           2 * unusual(arms.width / leg, 0.41f, 0.2f);
}

/// The best pair, where it is all that the skeleton has. Pigtails or a skirt may pass for the other pair, and
/// then `needsNames`: only a rig that names these limbs and no others is taken to be half a body.
std::optional<LonePair> lonePairOf(const Survey& survey, const std::vector<NameHint>& hints,
                                   const std::vector<LimbPair>& arms, const std::vector<LimbPair>& legs,
                                   bool needsNames) {
    constexpr int kMostBranches = 3;  // the two limbs and a spine or neck; a hand has five
    constexpr int kFewestFingerJoints = 6;
    if (arms.empty() || legs.empty()) return std::nullopt;
    const bool hasFingers = survey.descendantCount(arms.front().a->end) >= kFewestFingerJoints;
    const bool areLegs = legs.front().cost < arms.front().cost &&
                         (!hasFingers || std::ranges::count(hints, NameHint::Knee) > 0);
    const LimbPair& pair = (areLegs ? legs : arms).front();
    // An animal has a second pair of knees.
    const auto hingesNamed = [&](const Role& any) { return std::ranges::count(hints, any.names[1]); };
    const Role& role = areLegs ? kLegRole : kArmRole;
    const auto namedIn = [&](const LimbCandidate& limb) {
        return std::count(hints.begin() + limb.root,
                          hints.begin() + limb.root + 1 + survey.descendantCount(limb.root), role.names[1]);
    };
    const bool isNamed = namedIn(*pair.a) > 0 && hingesNamed(role) == namedIn(*pair.a) + namedIn(*pair.b) &&
                         hingesNamed(areLegs ? kArmRole : kLegRole) == 0;
    const bool moves = survey.turns(pair.a->hinge) || survey.turns(pair.a->root);
    if (!isNamed && (needsNames || !moves || survey.branchCount(pair.fork) > kMostBranches))
        return std::nullopt;
    return LonePair{
        {{{pair.a->root, pair.a->hinge, pair.a->end}, {pair.b->root, pair.b->hinge, pair.b->end}}}, areLegs};
}

}  // namespace

FoundLimbs findLimbs(const Survey& survey, const std::vector<NameHint>& hints) {
    const std::vector<LimbCandidate> limbs = limbCandidates(survey);
    const std::vector<LimbPair> armPairs = pairsFor(kArmRole, survey, hints, limbs);
    const std::vector<LimbPair> legPairs = pairsFor(kLegRole, survey, hints, limbs);
    std::optional<JointMapping> best;
    float leastCost = 0, bestLeg = 0;
    for (const LimbPair& legs : legPairs)
        for (const LimbPair& arms : armPairs) {
            const auto cost = bodyCost(survey, arms, legs);
            if (!cost || (best && *cost >= leastCost)) continue;
            leastCost = *cost;
            bestLeg = legs.length();
            JointMapping& mapping = best.emplace();
            mapping.fill(-1);
            const std::array found{arms.a, arms.b, legs.a, legs.b};
            for (const Limb& limb : kLimbs) {
                mapping[limb.root] = found[limb.index]->root;
                mapping[limb.hinge] = found[limb.index]->hinge;
                mapping[limb.end] = found[limb.index]->end;
            }
        }
    // Fingers make a small biped of their own, far shorter than the arms that carry them.
    const bool isWhole = best && bestLeg > kShortestLegOverArm * armPairs.front().length();
    if (const auto lone = lonePairOf(survey, hints, armPairs, legPairs, isWhole)) return *lone;
    if (best) return *best;
    return {};
}

}  // namespace fieldwalk

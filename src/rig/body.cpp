#include "fieldwalk/rig/body.hpp"

#include <algorithm>

#include "fieldwalk/base/error.hpp"
#include "proportion_table.hpp"

namespace fieldwalk {
namespace {

using namespace table;

constexpr float kLeastTrunk = 0.12f;  ///< of the height
constexpr float kFullTrunk = 0.3f;    ///< a shorter trunk slims the figure, or it would be a ball
constexpr float kLongTrunk = 0.36f;   ///< a longer one does not lift the pelvis off the thighs
constexpr float kLeastArmSpread = glm::radians(8.0f), kMostArmSpread = glm::radians(55.0f);

float trunkShare(const Proportions& proportions) { return 1 - 1 / proportions.heads - proportions.legRatio; }

/// Reads the table for one figure.
class Ruler {
public:
    explicit Ruler(const Proportions& proportions)
        : adultness_(
              std::max(0.0f, (1 / proportions.heads - 1 / kHeads.toy) / (1 / kHeads.adult - 1 / kHeads.toy))),
          unit_(proportions.height * std::sqrt(std::min(1.0f, trunkShare(proportions) / kFullTrunk))) {}

    /// Past the adult a row changes at half its rate, or nine heads would be a wire.
    float share(Row row) const {
        return glm::mix(row.toy, row.adult, std::min(adultness_, (adultness_ + 1) / 2));
    }
    float metres(Row row) const { return share(row) * unit_; }

private:
    float adultness_, unit_;
};

void addLegs(const Proportions& given, const Ruler& ruler, Body& body) {
    Flesh& shape = body.shape;
    shape.thighRadius = ruler.metres(kThighRadius) * given.thighRadius;
    shape.kneeRadius = ruler.metres(kKneeRadius) * (given.thighRadius + given.shinRadius) / 2;
    shape.ankleRadius = ruler.metres(kAnkleRadius) * given.shinRadius;

    const float ankle = ruler.metres(kAnkleHeight) * std::max(given.footRadius, given.shinRadius);
    const float heel = ruler.metres(kHeelRadius) * given.footRadius;
    const float toe = ruler.metres(kToeRadius) * given.footRadius;
    body.foot = {{0, heel - ankle, -ruler.metres(kHeelBack)},
                 {0, toe - ankle, ruler.share(kToeForward) * body.legLength * given.footLength},
                 heel,
                 toe};

    const float bones = body.legLength - ankle, share = ruler.share(kThighShare);
    const float thigh = bones / (1 + (1 - share) * given.shinLength / (share * given.thighLength));
    const float shin = bones - thigh;
    shape.calf = {{0, -shin * ruler.share(kCalfShare), -ruler.metres(kCalfBack)},
                  ruler.metres(kCalfRadius) * given.shinRadius};

    const float thickest = std::max({shape.thighRadius, shape.kneeRadius, shape.calf.radius});
    const float halfWidth = std::max(thickest, ruler.metres(kThighRadius) * given.hipsRadius);
    const float belowPelvis = body.skeleton.offset[kPelvis].y - body.legLength;
    for (const Limb& leg : kLegs) {
        body.skeleton.offset[leg.root] = {leg.side * (halfWidth + ruler.metres(kThighGap) / 2), -belowPelvis,
                                          0};
        body.skeleton.offset[leg.hinge] = {0, -thigh, 0};
        body.skeleton.offset[leg.end] = {0, -shin, 0};
    }
}

void addTrunk(const Proportions& given, const Ruler& ruler, float trunk, Body& body) {
    auto& offset = body.skeleton.offset;
    Flesh& shape = body.shape;
    const float waistLevel = ruler.share(kWaistLevel) * trunk;
    const float gap = ruler.metres(kNeckGap) + (given.neckLength - 1) * ruler.metres(kNeckRadius);
    const float chestTop = trunk - gap - waistLevel;
    const float neck = ruler.metres(kNeckRadius) * given.neckRadius;
    offset[kChest] = {0, waistLevel + offset[kHipL].y, 0};
    offset[kNeck] = {0, chestTop - neck / 2, 0};
    offset[kHead] = {0, neck / 2 + gap + ruler.share(kHeadPivot) * body.headHeight, 0};

    const float hips = ruler.metres(kHipsRadius) * given.hipsRadius;
    const float waist = ruler.metres(kWaistRadius) * given.waistRadius;
    const float chest = ruler.metres(kChestRadius) * given.chestRadius;
    shape.hips = {{{0, 0, -ruler.metres(kHipsBack)}, hips}, {offset[kChest], waist}};
    // Over a big waist the chest widens, so that the arms still hang from it.
    const float halfWidth = std::max(
        {ruler.metres(kChestHalfWidth) + (given.shoulderWidth - 1) * chest, 0.9f * waist - chest, 0.0f});
    const vec3 side{halfWidth, chestTop - chest, ruler.metres(kChestForward)};
    shape.chest = {{side, chest}, {side * vec3(-1, 1, 1), chest}};
    const float ribs = ruler.metres(kRibsRadius) * (given.chestRadius + given.waistRadius) / 2;
    shape.ribs = {{vec3(0), waist}, {kUp * std::max(0.0f, side.y - ruler.metres(kRibsDrop)), ribs}};
    shape.neck = {{vec3(0), neck}, {offset[kHead], 0.9f * neck}};
}

void addHead(const Proportions& given, const Ruler& ruler, Body& body) {
    const float head = body.headHeight, chin = -ruler.share(kHeadPivot) * head;
    const auto radius = [&](Row row) { return head * std::min(0.5f, ruler.share(row) * given.headWidth); };
    const float jaw = radius(kJawRadius);
    body.skullRadius = radius(kSkullRadius);
    body.crown = {0, chin + head, 0};
    body.skull = body.crown - kUp * body.skullRadius;
    body.shape.head = {{body.skull, body.skullRadius},
                       {{0, chin + jaw, ruler.share(kJawForward) * head}, jaw}};
}

void addArms(const Proportions& given, const Ruler& ruler, float trunk, Body& body) {
    Flesh& shape = body.shape;
    shape.shoulderRadius = ruler.metres(kShoulderRadius) * given.upperArmRadius;
    shape.elbowRadius = ruler.metres(kElbowRadius) * (given.upperArmRadius + given.forearmRadius) / 2;
    shape.wristRadius = ruler.metres(kWristRadius) * given.forearmRadius;

    const Ball chest = shape.chest.a;
    const float side = chest.center.x + chest.radius;
    const float out = ruler.metres(kShoulderOut) * given.upperArmRadius;
    const vec3 shoulder{side + out,
                        chest.center.y + chest.radius - ruler.metres(kShoulderDrop) * given.chestRadius, 0};

    const float length = ruler.share(kArmPerTrunk) * trunk + ruler.share(kArmPerLeg) * body.legLength;
    const float upper = length * ruler.share(kUpperArmShare);
    for (const Limb& arm : kArms) {
        body.skeleton.offset[arm.root] = shoulder * vec3(arm.side, 1, 1);
        body.skeleton.offset[arm.hinge] = {0, -upper * given.upperArmLength, 0};
        body.skeleton.offset[arm.end] = {0, (upper - length) * given.forearmLength, 0};
    }
}

void addHands(const Proportions& given, const Ruler& ruler, Body& body) {
    const float fist = ruler.metres(kFistRadius) * given.handRadius;
    const float thumb = ruler.metres(kThumbRadius) * given.handRadius;
    body.grip = -kUp * ruler.metres(kFistReach) * given.handLength;
    body.handTip = body.grip - kUp * fist;
    body.shape.hand = {{vec3(0), body.shape.wristRadius}, {body.grip, fist}};
    body.shape.thumb = {{0.45f * body.grip + fist * vec3(-0.2f, 0, 0.42f), thumb},
                        {0.95f * body.grip + fist * vec3(-0.62f, 0, 0.8f), 0.92f * thumb}};
}

/// Seen from the front, the least lean from vertical at which the arm passes the waist, hips and thigh.
float armSpreadOf(const Body& body, float handRoom) {
    const auto& offset = body.skeleton.offset;
    const Flesh& shape = body.shape;
    const vec3 shoulder = offset[kChest] + offset[kShoulderL];
    const auto toPass = [&](const Ball& ball, float room) {
        const vec2 toBall(ball.center - shoulder);
        return std::atan2(toBall.x, -toBall.y) +
               std::asin(std::min(1.0f, (ball.radius + room) / glm::length(toBall)));
    };
    const float forFist = std::max(shape.hand.b.radius, shape.elbowRadius) + handRoom;
    return std::min(kMostArmSpread,
                    std::max({kLeastArmSpread, toPass(shape.hips.b, shape.elbowRadius + handRoom),
                              toPass(shape.hips.a, shape.elbowRadius + handRoom),
                              toPass({offset[kHipL], shape.thighRadius}, forFist)}));
}

}  // namespace

void checkProportions(const Proportions& proportions) {
    if (trunkShare(proportions) < kLeastTrunk)
        throw InputError(
            "figure.heads and figure.leg_ratio leave no trunk: the head and legs may take at most 88% of the "
            "height, so raise figure.heads or lower figure.leg_ratio");
}

Body makeBody(const Proportions& proportions) {
    const Ruler ruler(proportions);
    const float height = proportions.height, trunk = trunkShare(proportions) * height;
    Body body{height, height / proportions.heads, height * proportions.legRatio};
    const float overHips = ruler.share(kPelvisLevel) * std::min(trunk, kLongTrunk * height);
    body.skeleton.offset[kPelvis] = {0, body.legLength + overHips, 0};
    addLegs(proportions, ruler, body);
    addTrunk(proportions, ruler, trunk, body);
    addHead(proportions, ruler, body);
    addArms(proportions, ruler, trunk, body);
    addHands(proportions, ruler, body);
    body.armSpread = armSpreadOf(body, ruler.metres(kHandRoom));
    return body;
}

}  // namespace fieldwalk

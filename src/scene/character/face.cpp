#include "fieldwalk/scene/face.hpp"

#include <algorithm>
#include <array>

namespace fieldwalk {
namespace {

constexpr float kAbsent = -9;  ///< a radius or thickness that no pixel is within
constexpr float kWhole = 9;    ///< and one that every pixel is

/// Lengths after the first are in the eye's half widths.
struct EyeShape {
    float radius, aspect;
    float line = 0, flick = kAbsent;  ///< in the skull's radii
    float iris = kWhole, pupil = kWhole, glint = 0.3f;
    float lid = 2, slope = 0;  ///< the upper lid's height, in the eye's half heights
    float square = 0, slit = 1;
};

// clang-format off
constexpr auto kEyeShapes = std::to_array<EyeShape>({
    /* dot    */ {0.092f, 0.72f, 0,      kAbsent, kWhole, kWhole,  0.304f},
    /* bead   */ {0.112f, 0.95f, 0,      kAbsent, kWhole, kWhole,  0.33f},
    /* round  */ {0.155f, 0.88f, 0.014f, kAbsent, 0.72f,  0.58f,   0.22f},
    /* bright */ {0.145f, 0.78f, 0.022f, kAbsent, 0.92f,  0.6f,    0.3f},
    /* almond */ {0.15f,  1.15f, 0.022f, kAbsent, 0.72f,  0.48f,   0.18f, 0.72f, 0.16f},
    /* lashes */ {0.135f, 0.86f, 0.024f, 0.016f,  0.9f,   0.58f,   0.28f, 1,     0.05f},
    /* sleepy */ {0.145f, 0.95f, 0.02f,  kAbsent, 0.62f,  0.44f,   0.14f, 0.2f, -0.08f},
    /* slit   */ {0.15f,  0.95f, 0.02f,  kAbsent, kWhole, 0.82f,   0.2f,  0.8f,  0.22f, 0, 2.4f},
    /* closed */ {0.11f,  0.9f},
    /* screen */ {0.115f, 0.78f, 0.02f,  kAbsent, kWhole, kAbsent, 0.22f, 2,     0,     0.55f},
    /* hollow */ {0.2f,   0.9f,  0,      kAbsent, kWhole, kWhole,  0.16f},
    /* none   */ {kAbsent, 1}});

/// Half width, slope, bend and half thickness.
constexpr auto kBrowShapes = std::to_array<vec4>({
    /* none   */ {0.085f, -0.08f, -2,    kAbsent},
    /* thin   */ {0.085f, -0.08f, -2,    0.016f},
    /* thick  */ {0.095f, -0.05f, -1.2f, 0.038f},
    /* arched */ {0.11f,  -0.05f, -4,    0.018f},
    /* dots   */ {0.022f,  0,      0,    0.042f},
    /* stern  */ {0.11f,   0.3f,  -0.8f, 0.034f}});

struct MouthShape {
    float halfWidth, bend, open = 0, lobes = 0;
    vec4 teeth{0, kAbsent, 0, kAbsent};
};

constexpr auto kMouthShapes = std::to_array<MouthShape>({
    /* smile */ {0.135f, 2.85f},
    /* small */ {0.065f, 4},
    /* wide  */ {0.26f,  1.5f},
    /* flat  */ {0.1f,   0},
    /* cat   */ {0.072f, 9,    0,     0.075f},
    /* grin  */ {0.22f,  1.7f, 0.11f, 0, {0, kAbsent, 0, 0.065f}},
    /* open  */ {0.13f,  1.5f, 0.15f},
    /* fangs */ {0.19f,  1.6f, 0,     0, {0.11f, 0.04f, 0.1f, kAbsent}},
    /* buck  */ {0.14f,  2.4f, 0,     0, {0.03f, 0.034f, 0.085f, kAbsent}},
    /* none  */ {0.1f,   0}});

/// What an expression does to any face.
struct Mood {
    float upperLid = 2, lidSlope = 0, lowerLid = -2;  ///< heights are in the eye's half heights
    vec2 shut{0};
    float browLift = 0, browSlope = 0, browRaise = 0;
    float bendKept = 1, bend = 0, width = 1, mouthSlope = 0;
    vec2 open{0};
    float eyeSize = 1;
};

constexpr auto kMoods = std::to_array<Mood>({
    /* neutral   */ {},
    /* happy     */ {.lowerLid = -0.66f, .browLift = 0.025f, .bendKept = 0.3f, .bend = 1.4f, .width = 1.15f,
                     .open = {0, 0.12f}},
    /* laughing  */ {.shut = vec2(1), .browLift = 0.03f, .bendKept = 0, .bend = 1, .width = 1.3f, .open = {0, 0.2f}},
    /* sad       */ {.upperLid = 0.55f, .lidSlope = -0.45f, .browSlope = -0.45f, .bendKept = 0, .bend = -3.2f,
                     .width = 0.75f},
    /* angry     */ {.upperLid = 0.45f, .lidSlope = 0.55f, .browLift = -0.06f, .browSlope = 0.55f, .bendKept = 0,
                     .bend = -2, .width = 0.85f},
    /* surprised */ {.browLift = 0.05f, .bendKept = 0, .width = 0.5f, .open = {0.06f, 0.09f}, .eyeSize = 1.15f},
    /* worried   */ {.browLift = 0.02f, .browSlope = -0.5f, .bendKept = 0, .bend = -1.5f, .width = 0.7f,
                     .mouthSlope = -0.12f},
    /* smug      */ {.upperLid = 0.3f, .browLift = -0.02f, .browRaise = 0.03f, .bendKept = 0.8f, .mouthSlope = 0.25f},
    /* sleepy    */ {.upperLid = -0.1f, .lidSlope = -0.1f, .browLift = -0.02f, .browSlope = -0.12f, .bendKept = 0,
                     .width = 0.35f, .open = {0.02f, 0.035f}},
    /* wink      */ {.shut = {1, 0}, .browRaise = -0.02f, .width = 1.1f, .mouthSlope = 0.15f}});

struct HairShape {
    float cap;
    vec4 lockA, lockB;
};

constexpr vec4 kNoLock{0, 0, 0, kAbsent};
constexpr auto kHairShapes = std::to_array<HairShape>({
    /* swept   */ {1.14f, {-0.3f, 0.84f, 0.45f, 0.7f}, {0.72f, 0.6f, 0.35f, 0.5f}},
    /* fringe  */ {1.2f,  {0, 1, 0.1f, 1.1f}, kNoLock},
    /* parted  */ {1.18f, {-0.6f, 0.72f, 0.35f, 0.66f}, {0.6f, 0.72f, 0.35f, 0.66f}},
    /* cropped */ {1.1f,  {0, 1, 0, 0.92f}, kNoLock},
    /* none    */ {kAbsent, kNoLock, kNoLock}});
// clang-format on

void shapeEyes(const FaceSettings& settings, const Mood& mood, FaceMoment moment, Face& face) {
    const EyeShape& shape = kEyeShapes[std::size_t(settings.eyes)];
    const bool hasEyes = settings.eyes != Eyes::None, hasWhites = shape.iris < kWhole;
    const float radius = hasEyes ? shape.radius * settings.eyeSize * mood.eyeSize : 0.1f;
    const float tall = radius / shape.aspect;
    const vec2 gaze = glm::clamp(moment.gaze + vec2(settings.lookX, settings.lookY), -1.0f, 1.0f);
    // An eye with no white looks by sliding over the face.
    const vec2 slide = gaze * (hasWhites ? 0.02f : 0.06f);
    const vec2 pupil = gaze * radius * (hasWhites ? 1.15f - shape.iris : shape.pupil < 1 ? 0.35f : 0.0f);
    const float apart = std::max((0.33f + 0.45f * (radius - 0.092f)) * settings.eyeSpacing, radius + 0.04f);

    face.eye = {apart, -0.08f + settings.eyeHeight + slide.y, radius, shape.aspect};
    face.rim = {shape.line, shape.flick, shape.square * radius, slide.x};
    face.iris = {pupil, shape.iris * radius, shape.pupil * radius};
    const float lid = settings.expression == Expression::Surprised ? 2 : std::min(shape.lid, mood.upperLid);
    const float glintFrom = std::min(shape.iris, 1.0f);
    face.gleam = {pupil + glintFrom * vec2(0.272f * radius, std::min(0.43f, lid - 0.55f) * tall),
                  shape.glint * radius, shape.slit};

    face.lids = {lid * tall, shape.slope + mood.lidSlope, mood.lowerLid * tall, 0.14f / radius};
    const vec2 shut = settings.eyes == Eyes::Closed ? vec2(1) : glm::max(mood.shut, moment.blink);
    const bool beams = mood.shut.x > 0 || (settings.eyes == Eyes::Closed && mood.bendKept > 0);
    face.shut = {shut, beams ? vec2(0.3f * radius, -0.6f / radius) : vec2(-0.35f * radius, 0.35f / radius)};
    // Far off the face, where no pixel looks.
    if (!hasEyes) face.eye.x = kWhole;

    const vec4 brow = kBrowShapes[std::size_t(settings.brows)];
    face.brow = {tall + 0.085f + mood.browLift - 0.02f * moment.blink, brow.y + mood.browSlope, brow.z,
                 brow.w};
    face.lips.w = brow.x;
}

void shapeMouth(const FaceSettings& settings, const Mood& mood, Face& face) {
    const MouthShape& shape = kMouthShapes[std::size_t(settings.mouth)];
    // A cat's lobes give way to a mouth that opens or turns down.
    const bool plain = shape.lobes > 0 && (mood.open.y > 0 || mood.bendKept == 0);
    const MouthShape& own = plain ? kMouthShapes.front() : shape;
    const float halfWidth = std::min(own.halfWidth * mood.width, 0.3f);
    const float open = std::max(mood.open.y, own.open * (mood.bendKept > 0 ? 1 : 0.55f));
    const float bend = own.bend * mood.bendKept + mood.bend * std::min(1.0f, 0.15f / halfWidth);
    const float height = -0.39f + settings.mouthHeight + 0.3f * (open - mood.open.x);
    face.mouth = {settings.mouth == Mouth::None ? kWhole : height, halfWidth, mood.mouthSlope, bend};
    face.lips = {mood.open.x, open, own.lobes, face.lips.w};
    face.teeth = own.teeth;
    // Fangs that stood closer would read as one tooth.
    if (face.teeth.x > 0.8f * halfWidth) face.teeth.y = kAbsent;
}

}  // namespace

Face faceOf(FaceSettings settings, const Body& body, FaceMoment moment) {
    settings.expression = moment.reaction.value_or(settings.expression);
    const Mood& mood = kMoods[std::size_t(settings.expression)];
    const HairShape& hair = kHairShapes[std::size_t(settings.hairline)];
    const float jaw = std::max(body.headHeight / (2 * body.skullRadius) - 1, 0.0f);
    Face face{
        .skull = {jaw, settings.blush, hair.cap, mood.browRaise}, .lockA = hair.lockA, .lockB = hair.lockB};
    shapeEyes(settings, mood, moment, face);
    shapeMouth(settings, mood, face);
    return face;
}

}  // namespace fieldwalk

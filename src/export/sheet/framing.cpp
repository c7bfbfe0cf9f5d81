#include "sheet/framing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "timing.hpp"

namespace fieldwalk {
namespace {

/// Pixels: room for the soft edge or the outline, for moving onto whole pixels, and one left clear.
constexpr float kSmoothMargin = 2.5f, kPixelArtMargin = 2.3f;
constexpr float kShadowMargin = 0.05f;  ///< of a picture's height, where there is a floor
// Shares of the scale at which the standing figure would fill the cell.
constexpr float kSmallestShare = 0.36f, kWarnedShare = 0.6f;
/// Pixels are scarce in pixel art, so a chain may take no more of the scale than this.
constexpr float kChainsShare = 0.15f;

/// How far things reach past the pivot, in metres: to the right and up, and to the left and down. In
/// perspective it is measured across the sides of the view, where they pass the pivot's depth.
struct Extents {
    vec2 high{-1e30f}, low{-1e30f};

    void include(const Extents& other) {
        high = glm::max(high, other.high);
        low = glm::max(low, other.low);
    }
    vec2 span() const { return glm::max(high + low, 1e-6f); }
};

/// `reach(way)` is how far something extends along a vector, in its lengths.
template <typename Reach>
Extents extentsOf(const mat3& axes, vec2 slopes, vec3 pivot, Reach reach) {
    Extents extents;
    for (const int axis : {0, 1})
        for (const float side : {1.0f, -1.0f}) {
            const vec3 way = side * axes[axis] - slopes[axis] * axes[2];
            (side > 0 ? extents.high : extents.low)[axis] = reach(way) - glm::dot(pivot, way);
        }
    return extents;
}

float reachOfSolids(const Field& field, vec3 way) {
    float furthest = -1e30f;
    for (int solid = 0; solid < field.solidCount(); solid++) {
        const Cone& cone = field.coneOf(solid);
        furthest = std::max(furthest, cone.joint ? field.placed(solid).reach(way, field.blendOf(solid) / 8)
                                                 : glm::dot(cone.a, way) + cone.ra * glm::length(way));
    }
    return furthest;
}

float reachOfLinks(const Field& field, vec3 way) {
    float furthest = -1e30f;
    for (const Link& link : field.links)
        furthest = std::max(furthest, glm::dot(link.center, way) + link.le * std::abs(glm::dot(link.y, way)) +
                                          (link.r1 + link.r2) * glm::length(way));
    return furthest;
}

struct Survey {
    Extents standing, solids, all;
    std::vector<std::vector<Extents>> byFrame;  ///< of the solids, for each take
};

Survey surveyOf(const ExportTask& task, std::span<const SpriteTake> takes, const Outlook& outlook,
                vec2 slopes) {
    Survey survey;
    for (const SpriteTake& take : takes) survey.byFrame.emplace_back(take.frames.size());
    const float height = task.animation.actor().body().height, girth = 0.16f * height;
    for (const float yaw : outlook.yaws) {
        const mat3 axes = viewAxes(yaw, outlook.pitch);
        survey.standing.include(extentsOf(axes, slopes, vec3(0), [&](vec3 way) {
            return std::max(height * way.y, 0.0f) + girth * std::hypot(way.x, way.z);
        }));
        for (std::size_t take = 0; take < takes.size(); take++)
            for (std::size_t i = 0; i < takes[take].frames.size(); i++) {
                task.progress.check();
                const Field& field = takes[take].frames[i].field;
                const vec3 pivot = takes[take].pivots[i];
                survey.byFrame[take][i].include(
                    extentsOf(axes, slopes, pivot, [&](vec3 way) { return reachOfSolids(field, way); }));
                survey.all.include(
                    extentsOf(axes, slopes, pivot, [&](vec3 way) { return reachOfLinks(field, way); }));
            }
    }
    for (const std::vector<Extents>& take : survey.byFrame)
        for (const Extents& frame : take) survey.solids.include(frame);
    survey.all.include(survey.solids);
    return survey;
}

float scaleToFit(const Extents& extents, vec2 room) {
    const vec2 scales = room / extents.span();
    return std::min(scales.x, scales.y);
}

/// Even, so that a figure seen from the front is its own mirror image.
ivec2 cellToFit(const Extents& extents, float scale, float margin) {
    return 2 * ivec2(glm::ceil(extents.span() * scale / 2.0f + margin - 1e-3f));
}

/// The middle of the view, from the pivot. Each of the extents is kept in view where it fits, the last first.
vec2 middleOf(const Survey& survey, vec2 halfView) {
    vec2 middle = (survey.all.high - survey.all.low) / 2.0f;
    for (const int axis : {0, 1})
        for (const Extents* extents : {&survey.all, &survey.solids, &survey.standing}) {
            const float least = extents->high[axis] - halfView[axis],
                        most = halfView[axis] - extents->low[axis];
            middle[axis] = std::clamp(middle[axis], std::min(least, most), std::max(least, most));
            if (least <= most + 1e-4f) break;
        }
    return middle;
}

std::string culpritIn(const Survey& survey, std::span<const SpriteTake> takes, vec2 room, float scale) {
    const float forSolids = scaleToFit(survey.solids, room);
    if (forSolids >= scale && scaleToFit(survey.all, room) < (1 - 1e-3f) * forSolids) return "the chain";
    std::string culprit;
    float least = 1e30f;
    for (std::size_t take = 0; take < takes.size(); take++)
        for (std::size_t i = 0; i < takes[take].frames.size(); i++) {
            Extents extents = survey.standing;
            extents.include(survey.byFrame[take][i]);
            if (scaleToFit(extents, room) >= least) continue;
            least = scaleToFit(extents, room);
            culprit = fmt::format("\"{}\" at {:.2f} s", takes[take].name, takes[take].frames[i].time);
        }
    return culprit;
}

}  // namespace

SpriteTake takeOf(const Animation& animation, std::span<const double> phases,
                  const ExportProgress& progress) {
    SpriteTake take{animation.actor().move().name(), animation.actor().loops()};
    for (const double phase : phases) {
        progress.check();
        take.frames.push_back(animation.frameAt(phase));
        take.pivots.push_back(pivotOf(animation.actor(), take.frames.back().phase));
    }
    return take;
}

mat3 viewAxes(float yaw, float pitch) { return Camera{orbitDirection(yaw, pitch), vec3(0)}.axes(); }

Framing frameSprites(const ExportTask& task, std::span<const SpriteTake> takes, const Outlook& outlook,
                     ivec2 cell, bool grown) {
    const ExportRequest& request = task.request;
    if (const double tall = request.pixelsPerMetre.value_or(0) * task.animation.actor().body().height;
        request.pixelArt && tall > kLargestPixelArt)
        request.refuse(
            fmt::format("at that scale the figure is {:.0f} pixels tall, and pixel art is at most {}", tall,
                        kLargestPixelArt));
    const bool hasBackdrop = request.kind != ExportKind::Sheet && !request.transparent;
    const float margin = (request.pixelArt ? kPixelArtMargin : kSmoothMargin) +
                         (hasBackdrop ? kShadowMargin * float(cell.y) : 0);
    const auto roomIn = [margin](ivec2 size) { return glm::max(vec2(size) - 2 * margin, vec2(size) / 4.0f); };
    Framing framing{.cell = cell, .pitch = outlook.pitch};
    if (!outlook.orthographic) framing.focalLength = float(framing.cell.y) / 2 / Camera().tanHalfFov();
    const vec2 slopes = outlook.orthographic ? vec2(0) : roomIn(framing.cell) / 2.0f / framing.focalLength;
    const Survey survey = surveyOf(task, takes, outlook, slopes);

    const vec2 room = roomIn(framing.cell);
    const float whole = scaleToFit(survey.all, room), full = scaleToFit(survey.standing, room);
    const float unchained = scaleToFit(survey.solids, room);
    float scale = request.pixelArt && whole < (1 - kChainsShare) * unchained ? unchained : whole;
    scale = float(request.pixelsPerMetre.value_or(grown ? whole : std::max(scale, kSmallestShare * full)));
    framing.pixelsPerMetre = scale;
    framing.pivot =
        glm::round(vec2(framing.cell) / 2.0f + middleOf(survey, room / (2 * scale)) * vec2(-scale, scale));
    framing.figurePixels = int(std::lround(scale * task.animation.actor().body().height));

    const std::string culprit = culpritIn(survey, takes, room, scale);
    const bool isCut = framing.isCut = scale > 1.001f * whole;
    const bool isSmall = !grown && !request.pixelsPerMetre && scale < kWarnedShare * full;
    const ivec2 ample = cellToFit(survey.all, isSmall ? 0.85f * full : scale, margin);
    framing.ampleCell = ample;
    if (isCut || isSmall)
        framing.warning = fmt::format(
            "{} {}; a size of {}x{} would hold everything{}", culprit,
            isCut ? "is cut off" : "makes it small", ample.x, ample.y,
            isSmall ? fmt::format(" at {:.0f}", 0.85f * full / scale * float(framing.figurePixels)) : "");
    return framing;
}

FramedSheet frameSheet(const ExportTask& task, std::span<const Animation> moves, const Outlook& outlook) {
    FramedSheet sheet;
    const auto frame = [&](ivec2 cell, bool grown) {
        sheet = {planSheet(task, cell)};
        for (std::size_t i = 0; i < moves.size(); i++)
            sheet.takes.push_back(takeOf(moves[i], Timing{sheet.plan.frames[i]}.phases(), task.progress));
        sheet.framing = frameSprites(task, sheet.takes, outlook, cell, grown);
    };
    const ExportRequest& request = task.request;
    frame(task.size(), false);
    const bool isCramped = request.pixelArt ? !sheet.framing.warning.empty() : sheet.framing.isCut;
    // From the start again, since a larger cell may leave room for fewer frames.
    if (request.cellsFit() && (request.pixelsPerMetre || isCramped))
        frame(glm::min(sheet.framing.ampleCell, request.pixelArt ? kLargestPixelArt : kLargestPicture), true);
    return sheet;
}

std::string remarksOn(const Framing& framing) {
    return fmt::format("The figure stands {} pixels tall, at {:.4g} a metre{}{}", framing.figurePixels,
                       framing.pixelsPerMetre, framing.warning.empty() ? "" : ": ", framing.warning);
}

}  // namespace fieldwalk

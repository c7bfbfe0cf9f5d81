#include "fieldwalk/scene/stage_set.hpp"

#include <algorithm>
#include <map>
#include <random>

#include <fmt/format.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {
namespace {

constexpr std::string_view kStageFolder = "assets/stages/";
constexpr float kStudioSight = 3.4f;                ///< inside the studio's pool of tiles
constexpr float kLeastSeen = 3, kSeenPerSize = 22;  ///< small props are left out sooner
constexpr float kGrowingShare = 0.16f;              ///< of that distance, over which a prop appears

StageSettings builtInStage(const std::string& name) {
    if (name == kStudioName) return {};
    const std::string path = fmt::format("{}{}.toml", kStageFolder, name);
    if (const std::string_view text = embeddedText(path); !text.empty())
        return sceneFromToml(text, path).stage;
    throw InputError(fmt::format("stage.name: there is no stage \"{}\"", abridged(name)));
}

/// A shape that adds with no blend starts a solid of its own, which is drawn in a tighter outline.
Prop propOf(const PartDesign& form) {
    std::vector<std::vector<Shape>> lists;
    for (const ShapeDesign& design : form.shapes) {
        const bool adds = design.op == ShapeOp::Add;
        if (design.hidden || (lists.empty() && !adds)) continue;
        const Coat first = lists.empty() ? Coat{{Swatch::Accent}} : lists.front().front().coat;
        if (lists.empty() || (adds && design.blend == 0)) lists.emplace_back();
        lists.back().push_back(shapeOf(design, lists.back().empty() ? first : lists.back().front().coat, {}));
    }
    Prop prop{.name = form.name};
    for (std::vector<Shape>& shapes : lists) {
        const Solid& solid = *prop.solids.emplace_back(std::make_shared<const Solid>(std::move(shapes)));
        prop.top = std::max(prop.top, solid.reach(kUp));
        constexpr int kDirections = 16;
        for (int i = 0; i < kDirections; i++) {
            const float angle = 2 * kPi * float(i) / kDirections;
            prop.radius = std::max(prop.radius, solid.reach({std::sin(angle), 0, std::cos(angle)}));
        }
    }
    return prop;
}

/// How much of its size a prop keeps. `place` is over the still stage.
float keptSize(const Prop& prop, const Transform& place, const StageVisit& visit) {
    constexpr float kHeightCounts = 4;  // passing under the line of sight takes less room than beside it
    const float radius = prop.radius * place.scale, top = place.origin.y + prop.top * place.scale;
    const float period = kStageLength * visit.unit;
    float gap = visit.leeway;
    for (const Sightline& line : visit.sightlines) {
        const vec2 along(line.foot.x - line.eye.x, line.foot.z - line.eye.z);
        vec2 offset(place.origin.x - line.eye.x, place.origin.z - line.eye.z);
        if (visit.comesRound) offset.y -= period * std::round((offset.y - along.y / 2) / period);
        const float length = glm::length(along) + 1e-6f;
        const float share = glm::clamp(glm::dot(offset, along) / (length * length), 0.0f, 1.0f);
        const float beside =
            glm::distance(offset, along * share) - radius - visit.clearance * glm::mix(0.5f, 1.0f, share);
        const float under = line.eye.y * (1 - share - (radius + visit.clearance) / length) - top;
        gap = std::min(gap, std::max(beside, kHeightCounts * under) + line.slack);
        if (gap <= 0) return 0;
    }
    return glm::smoothstep(0.0f, visit.leeway, gap);
}

/// From -1 to 1, and the same again after a loop.
float flickerAt(const StageVisit& visit, float seed) {
    float sum = 0;
    for (double hertz : {1.7, 4.3, 7.9}) {
        if (visit.loopSeconds > 0) hertz = std::round(hertz * visit.loopSeconds) / visit.loopSeconds;
        sum += std::sin(2 * kPi * float(wrapPhase(hertz * (visit.time + seed))));
    }
    return sum / 3;
}

}  // namespace

std::vector<std::string> stageNames() {
    std::vector<std::string> names = embeddedNamesIn(kStageFolder);
    names.emplace(names.begin(), kStudioName);
    return names;
}

StageSet::StageSet(const StageSettings& settings) {
    const StageSettings named = builtInStage(settings.name);
    for (const StageSettings* source : {&named, &settings})
        if (!source->scenery.empty()) scenery_ = source->scenery.front();
    for (const StageSettings* source : {&named, &settings})
        for (const PropDesign& design : source->props) plant(design);
}

const StageSet& StageSet::named(std::string_view name) {
    static const std::map<std::string, StageSet> sets = [] {
        std::map<std::string, StageSet> all;
        for (const std::string& each : stageNames()) all.emplace(each, StageSettings{.name = each});
        return all;
    }();
    return sets.at(std::string(name));
}

float StageSet::sight() const { return scenery_ ? scenery_->sight : kStudioSight; }

void StageSet::plant(const PropDesign& design) {
    const auto prop = std::make_shared<const Prop>(propOf(design.form));
    if (prop->solids.empty()) return;
    // Seeded by the name, so that editing one prop moves no other.
    std::seed_seq seed(design.form.name.begin(), design.form.name.end());
    std::mt19937 dice(seed);
    const auto roll = [&dice] { return float(dice() >> 8) / float(1 << 23) - 1; };
    for (int side = 0; side < (design.bothSides ? 2 : 1); side++) {
        for (int i = 0; i < design.count; i++) {
            vec3 at = design.at + design.scatter * vec3{roll(), roll(), roll()};
            at.z += (float(i) + 0.5f * float(side)) * kStageLength / float(design.count);
            if (side == 1) at.x = -at.x;
            const float turn = glm::radians(design.turn + design.spin * roll()) + kPi * float(side);
            const float scale = design.scale * (1 + design.vary * roll());
            const Transform place{at, glm::mat3_cast(glm::angleAxis(turn, kUp)), scale};
            const float size = scale * std::max(prop->top, prop->radius);
            const float seen = design.lampReach > 0 ? sight() : kLeastSeen + kSeenPerSize * size;
            copies_.push_back({prop, place, design.lamp, design.lampReach, std::min(seen, sight())});
        }
    }
}

void StageSet::fill(const StageVisit& visit, StageMoment& moment) const {
    const double length = double(kStageLength) * visit.unit, width = double(kStageWidth) * visit.unit;
    const double row = std::round((visit.focus.z + visit.travel) / length);
    moment.scenery = scenery_;
    moment.props.clear();
    moment.lamps.clear();
    moment.unit = visit.unit;
    moment.aside = visit.aside;
    moment.origin = {width * std::round(visit.focus.x / width), 0, row * length - visit.travel};
    const Transform intoWorld{.origin = moment.origin, .scale = visit.unit};
    for (std::size_t index = 0; index < copies_.size(); index++) {
        const Copy& copy = copies_[index];
        const Transform nearest = intoWorld * copy.place;
        const float seen = copy.seen * visit.unit;
        const vec3 toFocus = visit.focus - nearest.origin;
        const auto repeats = [](float middle, float reach, double period) {
            return ivec2(std::ceil((middle - reach) / period), std::floor((middle + reach) / period));
        };
        const ivec2 across = repeats(toFocus.x, seen, width),
                    along = repeats(toFocus.z, seen + visit.aside, length);
        for (int x = across[0]; x <= across[1]; x++) {
            for (int z = along[0]; z <= along[1]; z++) {
                Transform place = nearest;
                place.origin += vec3(x * width, 0, z * length);
                place.origin.x += std::copysign(visit.aside, place.origin.x);
                const float away =
                    std::hypot(place.origin.x - visit.focus.x, place.origin.z - visit.focus.z) - visit.aside;
                if (away >= seen) continue;
                Transform still = place;
                still.origin.z += float(visit.travel);
                const float grown = glm::smoothstep(0.0f, kGrowingShare, 1 - away / seen);
                const float kept = keptSize(*copy.prop, still, visit);
                const vec3 bulb = place(copy.lamp * grown);
                place.scale *= grown * kept;
                if (grown * kept > 0.02f) moment.props.push_back({copy.prop, place});
                if (copy.lampReach == 0) continue;
                const float flicker = scenery_ ? scenery_->flicker : 0;
                moment.lamps.push_back({bulb, copy.lampReach * visit.unit,
                                        grown * (1 + flicker * flickerAt(visit, 0.377f * float(index))),
                                        glm::smoothstep(0.8f, 1.0f, kept)});
            }
        }
    }
}

}  // namespace fieldwalk

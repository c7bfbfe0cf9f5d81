#include "pixel_art/canvas.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr std::array<ivec2, 4> kSides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
constexpr float kLineGap = 1.3f, kShadowGap = 0.7f;  ///< pixels of depth

/// The cosines to the light from which a surface is shaded, lit and bright. By Material.
constexpr std::array<vec3, 4> kToneSteps{
    {{-2, 0.3f, 0.93f}, {-2, 0.3f, 2}, {-0.2f, 0.42f, 0.86f}, {-2, -2, 0.6f}}};

template <typename Visit>
void forEachDab(const Raster<Dab>& dabs, Visit visit) {
    for (int y = 0; y < dabs.size.y; y++)
        for (int x = 0; x < dabs.size.x; x++)
            if (!dabs.at(x, y).isClear()) visit(ivec2(x, y), dabs.at(x, y));
}

/// How much nearer `other` is, one `step` away, than either surface's slope accounts for.
float gapTo(const Dab& dab, const Dab& other, ivec2 step) {
    const auto rise = [step](vec3 normal) {
        return glm::dot(vec2(normal), vec2(step)) / std::max(-normal.z, 0.45f);
    };
    return dab.depth - other.depth + std::min({rise(dab.normal), rise(other.normal), 0.0f});
}

bool isFlat(const Raster<Dab>& dabs, ivec2 at) {
    const auto continues = [&](int x, int y) {
        return glm::distance(dabs.at(at.x + x, at.y + y).normal, dabs.at(at.x, at.y).normal) < 0.03f;
    };
    return (continues(-1, 0) || continues(1, 0)) && (continues(0, -1) || continues(0, 1));
}

Rgba encodedNormal(vec3 normal) { return {glm::round(127.5f + 127.5f * normal * vec3(1, -1, -1)), 255}; }

}  // namespace

void PixelCanvas::put(ivec2 at, const Dab& dab, bool distant) {
    // The outermost ring of pixels is left for the outline.
    if (at.x < 1 || at.y < 1 || at.x >= dabs_.size.x - 1 || at.y >= dabs_.size.y - 1) return;
    if (dab.isClear() || dab.depth >= dabs_.at(at.x, at.y).depth) return;
    dabs_.at(at.x, at.y) = dab;
    layers_.at(at.x, at.y).stamp = stamps_;
    layers_.at(at.x, at.y).distant = distant;
}

void PixelCanvas::lay(const Stamp& stamp, vec3 at, bool distant) {
    stamps_++;
    const ivec2 corner = pivot_ + ivec2(glm::round(at)) + stamp.corner;
    forEachDab(stamp.dabs, [&](ivec2 within, Dab dab) {
        dab.depth += at.z;
        put(corner + within, dab, distant);
    });
}

void PixelCanvas::layChain(std::span<const vec3> points, int pigment) {
    stamps_++;
    std::vector<std::pair<ivec2, Dab>> line;
    const auto touches = [](ivec2 a, ivec2 b) {
        return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
    };
    for (std::size_t link = 0; link + 1 < points.size(); link++) {
        const int steps = 1 + int(2 * std::min(glm::distance(points[link], points[link + 1]), 1e3f));
        for (int step = 0; step < steps; step++) {
            const vec3 point = glm::mix(points[link], points[link + 1], float(step) / float(steps));
            const ivec2 at = pivot_ + ivec2(glm::floor(point));
            if (!line.empty() && line.back().first == at) continue;
            // A pixel in a corner would thicken the line.
            if (line.size() > 1 && touches(line[line.size() - 2].first, at)) line.pop_back();
            Dab dab;
            dab.pigment = pigment;
            dab.depth = point.z;
            dab.tone = link % 2 == 0 ? kLit : kDeep;
            line.emplace_back(at, dab);
        }
    }
    for (const auto& [at, dab] : line) put(at, dab, false);
}

/// One pixel that stands on a straight edge is the tip of a curve that only just reached it.
void PixelCanvas::shaveNubs() {
    std::vector<ivec2> nubs;
    const auto isClear = [this](ivec2 at) { return dabs_.at(at.x, at.y).isClear(); };
    forEachDab(dabs_, [&](ivec2 at, const Dab& dab) {
        for (const ivec2 down : kSides) {
            const ivec2 along(down.y, down.x);
            const auto isOwn = [&](ivec2 base) { return dabs_.at(base.x, base.y).pigment == dab.pigment; };
            if (!dab.tone && isClear(at - down) && isClear(at - along) && isClear(at + along) &&
                isClear(at - down - along) && isClear(at - down + along) && isOwn(at + down) &&
                isOwn(at + down - along) && isOwn(at + down + along))
                nubs.push_back(at);
        }
    });
    for (const ivec2 at : nubs) dabs_.at(at.x, at.y) = {};
}

/// A pixel that shares its tone with none around it takes a neighbour's. Metal may keep a glint.
void PixelCanvas::joinStrays(Raster<int>& tones, std::span<const Pigment> pigments) const {
    const Raster<int> before = tones;
    forEachDab(dabs_, [&](ivec2 at, const Dab& dab) {
        const int own = before.at(at.x, at.y);
        PerTone<int> around{};
        for (int y = at.y - 1; y <= at.y + 1; y++)
            for (int x = at.x - 1; x <= at.x + 1; x++)
                around[before.at(x, y)] += dabs_.at(x, y).pigment == dab.pigment;
        const bool isGlint = own == kBright && pigments[dab.pigment].material == Material::Metal;
        const auto commonest = std::ranges::max_element(around);
        if (!dab.tone && !isGlint && around[own] == 1 && *commonest > 1)
            tones.at(at.x, at.y) = int(commonest - around.begin());
    });
}

/// Another stamp in front draws a line on what is behind it. A brim or a hem casts a pixel of shadow.
Tone PixelCanvas::behindEdges(ivec2 at, Tone tone, vec3 toLight) const {
    const Dab& dab = dabs_.at(at.x, at.y);
    for (const ivec2 step : kSides) {
        const ivec2 beside = at + step;
        const Dab& other = dabs_.at(beside.x, beside.y);
        const bool sameStamp = layers_.at(at.x, at.y).stamp == layers_.at(beside.x, beside.y).stamp;
        if (other.isClear() || (sameStamp && other.piece == dab.piece)) continue;
        const float gap = gapTo(dab, other, step);
        if (gap > kLineGap && !sameStamp) return kDeep;
        if (gap > kShadowGap && glm::dot(vec2(step), vec2(toLight)) > 0.4f) tone = std::min(tone, kShaded);
    }
    return tone;
}

void PixelCanvas::shade(std::span<const Pigment> pigments, vec3 toLight) {
    shaveNubs();
    Raster<int> tones(dabs_.size);
    forEachDab(dabs_, [&](ivec2 at, const Dab& dab) {
        const Material material = pigments[dab.pigment].material;
        const vec3 steps = kToneSteps[std::size_t(material)];
        const float facing = glm::dot(dab.normal, toLight);
        int tone = int(facing > steps[0]) + int(facing > steps[1]) + int(facing > steps[2]);
        // A highlight would cover the whole of a flat face, and change its colour.
        if (material == Material::Vinyl && tone == kBright && isFlat(dabs_, at)) tone = kLit;
        if (material != Material::Glow) {
            if (layers_.at(at.x, at.y).distant) tone = std::min(tone, std::max<int>(tone - 1, kShaded));
            tone = behindEdges(at, Tone(tone), toLight);
        }
        tones.at(at.x, at.y) = dab.tone.value_or(Tone(tone));
    });
    joinStrays(tones, pigments);
    for (std::size_t i = 0; i < tones.pixels.size(); i++) dabs_.pixels[i].tone = Tone(tones.pixels[i]);
}

void PixelCanvas::countTones(std::span<RampWish> wishes) const {
    forEachDab(dabs_, [&](ivec2, const Dab& dab) { wishes[dab.pigment].use[dab.tone.value_or(kLit)]++; });
}

Sprite PixelCanvas::painted(const Ramps& ramps) const {
    Sprite sprite{Image(dabs_.size), Image(dabs_.size)};
    forEachDab(dabs_, [&](ivec2 at, const Dab& dab) {
        sprite.colors.at(at.x, at.y) = ramps.tones[dab.pigment][dab.tone.value_or(kLit)];
        sprite.normals.at(at.x, at.y) = encodedNormal(dab.normal);
        for (const ivec2 step : kSides) {
            const ivec2 beside = at + step;
            if (!dabs_.at(beside.x, beside.y).isClear()) continue;
            sprite.colors.at(beside.x, beside.y) = ramps.outline;
            sprite.normals.at(beside.x, beside.y) = encodedNormal(dab.normal);
        }
    });
    return sprite;
}

}  // namespace fieldwalk

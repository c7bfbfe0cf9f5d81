#include "swingers.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

/// The middle of what the part has inside its host; where they do not touch, of what is nearest to it.
vec3 meetingPoint(const PlacedSolid& part, const PlacedSolid& host) {
    constexpr int kCells = 8;
    const Bounds box = part.solid->bounds();
    const vec3 cell = (box.high - box.low) / float(kCells);
    const float softness = std::max(glm::length(cell) * part.place.scale / 8, 1e-6f);
    std::array<vec4, std::size_t(kCells) * kCells * kCells>
        samples;  // with how far each is from being in both
    float least = 1e30f;
    for (int i = 0; vec4 & sample : samples) {
        const glm::ivec3 index = glm::ivec3(i, i / kCells, i / (kCells * kCells)) % kCells;
        const vec3 point = part.place(box.low + cell * (vec3(index) + 0.5f));
        sample = {point, 2 * std::max(part.distance(point), 0.0f) + std::max(host.distance(point), 0.0f)};
        least = std::min(least, sample.w);
        i++;
    }
    vec4 sum(0);
    for (const vec4& sample : samples) sum += vec4(vec3(sample), 1) * std::exp((least - sample.w) / softness);
    return vec3(sum) / sum.w;
}

}  // namespace

void addSwingers(Character& character, std::span<const PartDesign> designs) {
    for (int index = 0; index < std::ssize(character.parts); index++) {
        Part& part = character.parts[index];
        const ShapeSource& source = part.placed.solid->shapes().front().source;
        const PartDesign& design = designs[source.part];
        if (part.onPart >= 0) part.swinger = character.parts[part.onPart].swinger;
        if (design.swing <= 0) continue;
        const Cone& cone = character.cones[part.cone];
        const PlacedSolid& host = part.onPart < 0 ? cone.placed : character.parts[part.onPart].placed;
        const vec3 pivot = design.pivot == vec3(0)
                               ? meetingPoint(part.placed, host)
                               : part.placed.place(design.pivot * character.frames[source.part][0].stretch);
        character.swingers.push_back(
            {index, part.swinger, cone.joint.value_or(kPelvis), pivot, design.swing});
        part.swinger = int(character.swingers.size()) - 1;
    }
    character.looseCount = character.swingers.size();
}

void swingParts(const Character& character, std::span<const quat> turns, Field& field) {
    for (std::size_t i = 0; i < character.parts.size(); i++) {
        const Part& part = character.parts[i];
        if (!character.isLoose(part)) continue;
        Transform place = part.placed.place;
        if (const Swinger& swinger = character.swingers[part.swinger]; swinger.part == int(i))
            place = turnedAbout(swinger.pivot, turns[part.swinger]) * place;
        field.parts[i].placed.place = frameInWorld(character, {part.cone, place, part.onPart}, field);
    }
}

}  // namespace fieldwalk

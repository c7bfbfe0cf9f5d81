#include "strands/baking/keyframes.hpp"

namespace fieldwalk::strands {

Ends blendKeys(const Key& from, const Key& to, float share, const ChainShape& shape,
               const Character& character, Field& field) {
    if (!from.turns.empty() && from.turns.size() == character.looseCount) {
        std::array<quat, 2 * kMostParts> turns;  // with their mirror images
        for (std::size_t i = 0; i < from.turns.size(); i++)
            turns[i] = blendTurns(from.turns[i], to.turns[i], share);
        swingParts(character, std::span(turns).first(from.turns.size()), field);
    }
    std::vector<Link>& links = field.links;
    const auto blend = [share](vec3 a, vec3 b) { return a + share * (b - a); };
    links.resize(from.links.size());
    for (std::size_t i = 0; i < links.size(); i++) {
        const Key::Place &a = from.links[i], &b = to.links[i];
        const vec3 y = directionOr(blend(a.y, b.y), a.y), x = blend(a.x, b.x);
        links[i] = {blend(a.center, b.center),
                    directionOr(x - glm::dot(x, y) * y, a.x),
                    y,
                    float(shape.le),
                    float(shape.r1),
                    float(shape.r2)};
    }
    return {blend(from.ends.start, to.ends.start), blend(from.ends.end, to.ends.end),
            blend(from.ends.ball, to.ends.ball)};
}

}  // namespace fieldwalk::strands

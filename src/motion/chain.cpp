#include "fieldwalk/motion/chain.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "strands/chain/span.hpp"

namespace fieldwalk {
namespace {

void checkThreading(const ChainSettings& chain) {
    constexpr float kRounding = 1 - 1e-6f;  // sizes typed exactly on a limit are allowed
    if (chain.r1 < 2 * chain.r2 * kRounding)
        throw InputError(
            fmt::format("chain.r1 ({}) must be at least twice chain.r2 ({}), or the links cannot thread",
                        chain.r1, chain.r2));
    if (chain.le + chain.r1 < 3 * chain.r2 * kRounding)
        throw InputError(
            fmt::format("chain.le + chain.r1 ({} + {}) must be at least three times chain.r2 ({}), or every "
                        "second link collides",
                        chain.le, chain.r1, chain.r2));
}

void checkSpan(const ChainSettings& settings, const ActorSettings& actor) {
    const strands::ChainShape shape(settings);
    const Actor walker(
        {.figure = actor.figure, .blend = actor.blend, .parts = actor.parts, .gait = actor.gait});
    const double span = strands::spanBetweenHands(walker, shape);
    if (shape.length() < span)
        throw InputError(
            fmt::format("chain.links ({}) is too few for chain.pin = both_hands: the chain is {:.2f} m long "
                        "and must span {:.2f} m, "
                        "which takes {} links of this size",
                        settings.links, shape.length(), span, int(std::ceil(span / shape.pitch))));
}

}  // namespace

const Limb* armDragging(const ChainSettings& settings) {
    if (settings.links == 0) return nullptr;
    return settings.pin == ChainPin::RightHand  ? &kArmR
           : settings.pin == ChainPin::LeftHand ? &kArmL
                                                : nullptr;
}

void checkChain(const ChainSettings& settings, const ActorSettings& actor) {
    checkThreading(settings);
    if (settings.pin == ChainPin::BothHands && settings.links > 0) checkSpan(settings, actor);
}

}  // namespace fieldwalk

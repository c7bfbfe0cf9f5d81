#include "fieldwalk/motion/chain.hpp"

#include <fmt/format.h>

#include "chain/keyframes.hpp"
#include "chain/refit.hpp"
#include "chain/span.hpp"
#include "fieldwalk/base/error.hpp"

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
    const chain::Shape shape(settings);
    const double span = chain::spanBetweenHands(Actor(actor), shape);
    if (shape.length() < span)
        throw InputError(
            fmt::format("chain.links ({}) is too few for chain.pin = both_hands: the chain is {:.2f} m long "
                        "and must span {:.2f} m, "
                        "which takes {} links of this size",
                        settings.links, shape.length(), span, int(std::ceil(span / shape.pitch))));
}

void addBall(const chain::Shape& shape, vec3 center, Field& field) {
    if (!shape.hasBall) return;
    const auto radius = float(shape.ballRadius);
    field.cones.push_back(
        {.name = "ball", .a = center, .b = center, .ra = radius, .rb = radius, .swatch = Swatch::Iron});
}

}  // namespace

void checkChain(const ChainSettings& settings, const ActorSettings& actor) {
    checkThreading(settings);
    if (settings.pin == ChainPin::BothHands && settings.links > 0) checkSpan(settings, actor);
}

ChainTrack::ChainTrack(const ChainSettings& settings, std::shared_ptr<const Actor> actor,
                       const std::stop_token& stop)
    : settings_(settings) {
    if (settings.links == 0) return;
    keyframes_ = actor->loops() ? chain::simulateLoop(settings, std::move(actor), stop)
                                : chain::simulateClip(settings, std::move(actor));
}

void ChainTrack::sample(double phase, ActorState& state) const {
    if (keyframes_)
        addBall(chain::Shape(settings_), keyframes_->sample(phase, state.field.links).ball, state.field);
    else
        state.field.links.clear();
}

void ChainTrack::sampleRefitted(double phase, const ChainSettings& settings, const Body& body,
                                ActorState& state) const {
    std::vector<Link>& links = state.field.links;
    if (!keyframes_ || settings.links == 0) links.clear();
    if (settings.links == 0) return;
    const chain::Shape shape(settings);
    const chain::Pins pins = chain::pinsOn(state, body, settings.pin, shape);
    chain::Ends ends = keyframes_ ? keyframes_->sample(phase, links) : chain::Ends();
    if (settings != settings_ || !chain::isAtPins(ends, shape, pins))
        ends = chain::refit(links, ends, chain::Shape(settings_), shape, pins);
    addBall(shape, ends.ball, state.field);
}

}  // namespace fieldwalk

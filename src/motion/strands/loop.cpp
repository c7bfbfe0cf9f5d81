// Strands do not repeat by themselves. They run until their start is forgotten; then one more lap is handed
// over to the lap before it, whose end is this one's beginning. The swinging parts are closed first, so that
// the chain meets the same ones in every lap.
#include "strands/chain/layout.hpp"
#include "strands/handover.hpp"
#include "strands/simulation.hpp"

namespace fieldwalk::strands {
namespace {

constexpr double kWarmUpSeconds = 3.5;
constexpr int kMostAttempts = 5;
/// A lap is closed well enough with less overlap than this, in wire radii, and a smaller gap, in metres.
constexpr double kGoodOverlap = 0.25, kGoodGap = 0.025;

/// About 120 a second, and a multiple of the usual counts of frames.
int keysOfLoop(double seconds) { return 60 * std::max(2, int(std::lround(2 * seconds))); }

int warmUpLaps(double seconds) { return std::max(2, int(std::lround(kWarmUpSeconds / seconds))); }

class Loop final : public Keyframes {
public:
    Loop(const Shape& shape, std::vector<Key> keys) : shape_(shape), keys_(std::move(keys)) {}

    Ends sample(double phase, const Character& character, Field& field) const override {
        const int count = int(keys_.size());
        const double place = wrapPhase(phase) * count;
        const int key = std::min(int(place), count - 1);
        return blendKeys(keys_[key], keys_[(key + 1) % count], float(place - key), shape_, character, field);
    }

private:
    Shape shape_;
    std::vector<Key> keys_;
};

/// Their springs bring the parts back to one path, so they need no steering.
std::vector<Turns> swingRound(const Rigging& rigging, const Actor& actor, int keys,
                              const std::stop_token& stop) {
    std::vector<Turns> before(keys), lap(keys);
    if (rigging.pendulums().empty()) return lap;
    Swing swing(rigging, floorSpeed(actor));
    ActorState state;
    for (int laps = warmUpLaps(actor.seconds()) + 1; laps > 0; laps--) {
        std::swap(before, lap);
        for (int key = 0; key < keys && !stop.stop_requested(); key++) {
            actor.stateAt(double(key) / keys, state);
            swing.advance(state.field, actor.seconds() / keys);
            lap[key] = swing.turns();
        }
    }
    for (int key = 0; key < keys && !stop.stop_requested(); key++)
        blendToward(lap[key], before[key], blendShare(double(key) / keys));
    return lap;
}

/// The chain's points at each key, and again at the end.
using Lap = std::vector<Points>;

class ChainLoopMaker {
public:
    ChainLoopMaker(const Shape& shape, std::vector<Moment> moments, const Actor& actor)
        : shape_(shape),
          moments_(std::move(moments)),
          keys_(int(moments_.size())),
          keySeconds_(actor.seconds() / keys_),
          dynamics_(shape, layOut(shape, moments_[0]), floorSpeed(actor)),
          settler_(shape) {}

    /// Empty after a stop request.
    std::vector<Key> make(const std::stop_token& stop) {
        Lap before, best;
        for (int laps = warmUpLaps(keySeconds_ * keys_); laps > 0; laps--) {
            if (stop.stop_requested()) return {};
            before = run();
        }
        // A lap that passed a leg on the other side from the one before cannot be closed; the next may.
        double leastFault = 0;
        for (int attempt = 0; attempt < kMostAttempts; attempt++) {
            if (stop.stop_requested()) return {};
            Lap lap = run(&before);
            Lap closed = lap;
            if (const double fault = close(closed, before); best.empty() || fault < leastFault) {
                leastFault = fault;
                best = std::move(closed);
            }
            if (leastFault < 1) break;
            before = std::move(lap);
        }
        return finish(best);
    }

private:
    /// Runs one lap, steered toward `guide` if there is one.
    Lap run(const Lap* guide = nullptr) {
        Lap lap{dynamics_.points()};
        for (int key = 0; key < keys_; key++) {
            Guide toward;
            if (guide) toward = {&(*guide)[key], &(*guide)[key + 1], steeringRate((key + 0.5) / keys_)};
            dynamics_.advance(moments_[key], moments_[(key + 1) % keys_], keySeconds_, toward);
            lap.push_back(dynamics_.points());
        }
        return lap;
    }

    /// Blends the end of `lap` into `before` and settles it. Returns its worst fault, under 1 if good.
    double close(Lap& lap, const Lap& before) {
        double fault = 0;
        for (int i = 0; i < shape_.points(); i++)
            fault = std::max(fault, glm::distance(lap[keys_][i], before[keys_][i]) / kGoodGap);
        lap.pop_back();
        for (int key = 0; key < keys_; key++) {
            blendToward(lap[key], before[key], blendShare(double(key) / keys_));
            fault = std::max(fault, settler_.settle(lap[key], moments_[key]) / (kGoodOverlap * shape_.r2));
        }
        return fault;
    }

    /// Rolls and seats the links of a closed lap. Any roll gained over it is taken back evenly.
    std::vector<Key> finish(const Lap& lap) const {
        RollFollower follower(shape_);
        for (const Points& points : lap) follower.follow(points, keySeconds_);
        std::vector<dvec3> firstX;
        for (const Points& points : lap) firstX.push_back(follower.follow(points, keySeconds_));
        const double gained = rollBetween(lap[0], firstX[0], follower.follow(lap[0], keySeconds_));
        Seating seating(shape_);
        std::vector<Key> keys;
        keys.reserve(keys_);
        for (int key = 0; key < keys_; key++)
            keys.push_back(seating.seat(lap[key], rolled(lap[key], firstX[key], -gained * key / keys_)));
        return keys;
    }

    Shape shape_;
    std::vector<Moment> moments_;
    int keys_;
    double keySeconds_;
    Dynamics dynamics_;
    Settler settler_;
};

}  // namespace

std::shared_ptr<const Keyframes> simulateLoop(const ChainSettings& settings, const Actor& actor,
                                              const std::stop_token& stop) {
    const Rigging rigging(settings, actor.character());
    const int count = keysOfLoop(actor.seconds());
    std::vector<Turns> turns = swingRound(rigging, actor, count, stop);
    std::vector<Key> keys(count);
    if (rigging.hasChain() && !stop.stop_requested()) {
        std::vector<Moment> moments(count);
        ActorState state;
        for (int key = 0; key < count; key++) {
            actor.stateAt(double(key) / count, state);
            rigging.take(turns[key], state, moments[key]);
        }
        keys = ChainLoopMaker(rigging.shape(), std::move(moments), actor).make(stop);
    }
    if (stop.stop_requested()) return nullptr;
    for (int key = 0; key < count; key++) keys[key].turns = std::move(turns[key]);
    return std::make_shared<const Loop>(rigging.shape(), std::move(keys));
}

}  // namespace fieldwalk::strands

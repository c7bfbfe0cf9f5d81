// Strands do not repeat by themselves. They run until their start is forgotten; then one more lap is handed
// over to the lap before it, whose end is this one's beginning.
#include "strands/baking/handover.hpp"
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
    Loop(const ChainShape& shape, std::vector<Key> keys) : shape_(shape), keys_(std::move(keys)) {}

    Ends sample(double phase, const Character& character, Field& field) const override {
        const int count = int(keys_.size());
        const double place = wrapPhase(phase) * count;
        const int key = std::min(int(place), count - 1);
        return blendKeys(keys_[key], keys_[(key + 1) % count], float(place - key), shape_, character, field);
    }

private:
    ChainShape shape_;
    std::vector<Key> keys_;
};

/// The strands at each key, and again at the end.
using Lap = std::vector<Snapshot>;

class LoopMaker {
public:
    LoopMaker(const Rigging& rigging, const Actor& actor)
        : rigging_(rigging),
          keys_(keysOfLoop(actor.seconds())),
          keySeconds_(actor.seconds() / keys_),
          moments_(keys_),
          simulation_(rigging, actor.pose(0), floorSpeed(actor)),
          keyMaker_(rigging) {
        ActorState state;
        for (int key = 0; key < keys_; key++) {
            actor.stateAt(double(key) / keys_, state);
            rigging.take(state, moments_[key]);
        }
    }

    /// Empty after a stop request.
    std::vector<Key> make(const std::stop_token& stop) {
        Lap before, best;
        for (int laps = warmUpLaps(keySeconds_ * keys_); laps > 0; laps--) {
            if (stop.stop_requested()) return {};
            before = run();
        }
        // A chain that passed a leg on the other side from the lap before cannot be closed; the next may.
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
        if (rigging_.hasChain()) roll(best);
        std::vector<Key> keys;
        keys.reserve(keys_);
        for (Snapshot& snapshot : best) keys.push_back(keyMaker_.thread(std::move(snapshot)));
        return keys;
    }

private:
    /// Runs one lap, steered toward `guide` if there is one.
    Lap run(const Lap* guide = nullptr) {
        Lap lap{simulation_.snapshot()};
        lap.reserve(keys_ + 1);
        for (int key = 0; key < keys_; key++) {
            Guide toward;
            if (guide)
                toward = {&(*guide)[key].points, &(*guide)[key + 1].points,
                          steeringRate((key + 0.5) / keys_)};
            simulation_.advance(moments_[(key + 1) % keys_], keySeconds_, toward);
            lap.push_back(simulation_.snapshot());
        }
        return lap;
    }

    /// Blends the end of `lap` into `before` and settles it. Returns the chain's worst fault, under 1 if
    /// good.
    double close(Lap& lap, const Lap& before) {
        double fault = 0;
        for (std::size_t i = 0; i < lap[keys_].points.size(); i++)
            fault = std::max(fault, glm::distance(lap[keys_].points[i], before[keys_].points[i]) / kGoodGap);
        lap.pop_back();
        for (int key = 0; key < keys_; key++) {
            blendToward(lap[key], before[key], double(key) / keys_);
            if (rigging_.hasChain())
                fault = std::max(
                    fault, keyMaker_.settle(lap[key], moments_[key]) / (kGoodOverlap * rigging_.shape().r2));
        }
        return fault;
    }

    /// Rolls the links of a closed lap. Any roll gained over it is taken back evenly.
    void roll(Lap& lap) const {
        RollFollower follower(rigging_.shape());
        for (const Snapshot& snapshot : lap) follower.follow(snapshot.points, keySeconds_);
        for (Snapshot& snapshot : lap) snapshot.firstX = follower.follow(snapshot.points, keySeconds_);
        const double gained =
            rollBetween(lap[0].points, lap[0].firstX, follower.follow(lap[0].points, keySeconds_));
        for (int key = 0; key < keys_; key++)
            lap[key].firstX = rolled(lap[key].points, lap[key].firstX, -gained * key / keys_);
    }

    const Rigging& rigging_;
    int keys_;
    double keySeconds_;
    std::vector<Moment> moments_;
    Simulation simulation_;
    KeyMaker keyMaker_;
};

}  // namespace

std::shared_ptr<const Keyframes> simulateLoop(const ChainSettings& settings, const Actor& actor,
                                              const std::stop_token& stop) {
    const Rigging rigging(settings, actor.character());
    std::vector<Key> keys = LoopMaker(rigging, actor).make(stop);
    if (keys.empty()) return nullptr;
    return std::make_shared<const Loop>(rigging.shape(), std::move(keys));
}

}  // namespace fieldwalk::strands

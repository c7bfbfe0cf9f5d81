// A dragged chain does not repeat by itself. It walks until its start is forgotten; then one more stride is
// handed over to the stride before it, whose end is this one's beginning.
#include "chain/dynamics.hpp"
#include "chain/handover.hpp"
#include "chain/layout.hpp"
#include "chain/seating.hpp"
#include "chain/settler.hpp"

namespace fieldwalk::chain {
namespace {

constexpr int kKeys = 120;  ///< a stride
constexpr double kWarmUpSeconds = 3.5;
constexpr int kMostAttempts = 5;
/// A stride is closed well enough with less overlap than this, in wire radii, and a smaller gap, in metres.
constexpr double kGoodOverlap = 0.25, kGoodGap = 0.025;

/// The points at each key, and again at the end.
using Stride = std::vector<Points>;

int wrapped(int key) { return (key + kKeys) % kKeys; }

/// The second difference of a point's path, over `apart` keys each way.
dvec3 jolt(const Stride& stride, int key, int apart, int point) {
    return stride[wrapped(key - apart)][point] + stride[wrapped(key + apart)][point] -
           2.0 * stride[wrapped(key)][point];
}

/// Whether, at 60 frames a stride, some link is jolted harder at the first or last than any is elsewhere.
bool joltsAtSeam(const Stride& stride) {
    constexpr int kApart = kKeys / 60;
    constexpr double kNoticed = 1.2, kStill = 1e-5;
    double atSeam = 0, elsewhere = kStill;
    for (int key = 0; key < kKeys; key += kApart) {
        double& worst = key == 0 || key == kKeys - kApart ? atSeam : elsewhere;
        for (int i = 1; i < std::ssize(stride[key]); i++)
            worst =
                std::max(worst, glm::length(jolt(stride, key, kApart, i - 1) + jolt(stride, key, kApart, i)));
    }
    return atSeam > kNoticed * elsewhere;
}

class Loop final : public Keyframes {
public:
    Loop(const Shape& shape, std::vector<Key> keys) : shape_(shape), keys_(std::move(keys)) {}

    Ends sample(double phase, std::vector<Link>& links) const override {
        const double place = wrapPhase(phase) * kKeys;
        const int key = std::min(int(place), kKeys - 1);
        return blendKeys(keys_[key], keys_[(key + 1) % kKeys], float(place - key), shape_, links);
    }

private:
    Shape shape_;
    std::vector<Key> keys_;
};

class LoopMaker {
public:
    LoopMaker(const Shape& shape, std::vector<Moment> moments, double seconds, double floorSpeed)
        : shape_(shape),
          moments_(std::move(moments)),
          keySeconds_(seconds / kKeys),
          dynamics_(shape, layOut(shape, moments_[0]), floorSpeed),
          settler_(shape) {}

    /// Walks one stride, steered toward `guide` if there is one.
    Stride walk(const Stride* guide = nullptr) {
        Stride stride{dynamics_.points()};
        for (int key = 0; key < kKeys; key++) {
            Guide toward;
            if (guide) toward = {&(*guide)[key], &(*guide)[key + 1], steeringRate((key + 0.5) / kKeys)};
            dynamics_.advance(moments_[key], moments_[(key + 1) % kKeys], keySeconds_, toward);
            stride.push_back(dynamics_.points());
        }
        return stride;
    }

    /// Blends the end of `stride` into `before` and settles it. Returns its worst fault, under 1 if good.
    double close(Stride& stride, const Stride& before) {
        double fault = 0;
        for (int i = 0; i < shape_.points(); i++)
            fault = std::max(fault, glm::distance(stride[kKeys][i], before[kKeys][i]) / kGoodGap);
        stride.pop_back();
        for (int key = 0; key < kKeys; key++) {
            blendToward(stride[key], before[key], blendShare(double(key) / kKeys));
            fault = std::max(fault, settler_.settle(stride[key], moments_[key]) / (kGoodOverlap * shape_.r2));
        }
        return fault;
    }

    /// A kick that falls on the first or last frame of an exported loop would be taken for a seam, so it is
    /// spread over the keys around it until it is no sharper than the rest of the stride.
    void softenSeam(Stride& stride) {
        constexpr int kReach = 12, kMostPasses = 40;
        for (int pass = 0; pass < kMostPasses && joltsAtSeam(stride); pass++) {
            const Stride sharp = stride;
            for (int key = 1 - kReach; key < kReach - 1; key++) {
                const double share = 0.25 * (1 - glm::smoothstep(0.3, 1.0, std::abs(key + 1.0) / kReach));
                Points& points = stride[wrapped(key)];
                for (int i = 0; i < shape_.points(); i++) points[i] += share * jolt(sharp, key, 1, i);
                settler_.settle(points, moments_[wrapped(key)]);
            }
        }
    }

    /// Rolls and seats the links of a closed stride. Any roll gained over it is taken back evenly.
    std::vector<Key> finish(const Stride& stride) const {
        RollFollower follower(shape_);
        for (const Points& points : stride) follower.follow(points, keySeconds_);
        std::vector<dvec3> firstX;
        for (const Points& points : stride) firstX.push_back(follower.follow(points, keySeconds_));
        const double gained = rollBetween(stride[0], firstX[0], follower.follow(stride[0], keySeconds_));
        Seating seating(shape_);
        std::vector<Key> keys;
        keys.reserve(kKeys);
        for (int key = 0; key < kKeys; key++)
            keys.push_back(
                seating.seat(stride[key], rolled(stride[key], firstX[key], -gained * key / kKeys)));
        return keys;
    }

private:
    Shape shape_;
    std::vector<Moment> moments_;
    double keySeconds_;
    Dynamics dynamics_;
    Settler settler_;
};

}  // namespace

std::shared_ptr<const Keyframes> simulateLoop(const ChainSettings& settings,
                                              std::shared_ptr<const Actor> actor,
                                              const std::stop_token& stop) {
    const Shape shape(settings);
    const double seconds = actor->seconds(), speed = floorSpeed(*actor);
    MomentSource source(std::move(actor), settings);
    std::vector<Moment> moments(kKeys);
    for (int key = 0; key < kKeys; key++) source.take(double(key) / kKeys, moments[key]);
    LoopMaker maker(shape, std::move(moments), seconds, speed);

    Stride before, best;
    for (int i = std::max(2, int(std::lround(kWarmUpSeconds / seconds))); i > 0; i--) {
        if (stop.stop_requested()) return nullptr;
        before = maker.walk();
    }
    // A stride that passed a leg on the other side from the one before cannot be closed; the next may.
    double leastFault = 0;
    for (int attempt = 0; attempt < kMostAttempts; attempt++) {
        if (stop.stop_requested()) return nullptr;
        Stride stride = maker.walk(&before);
        Stride closed = stride;
        if (const double fault = maker.close(closed, before); best.empty() || fault < leastFault) {
            leastFault = fault;
            best = std::move(closed);
        }
        if (leastFault < 1) break;
        before = std::move(stride);
    }
    maker.softenSeam(best);
    return std::make_shared<const Loop>(shape, maker.finish(best));
}

}  // namespace fieldwalk::chain

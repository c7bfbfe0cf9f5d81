// A long clip is cut into windows that are simulated apart, so a jump to any time costs one window at most.
// Each starts from a fresh layout a little early, and at its end hands over to that lead-in of the next.
#include <mutex>

#include "chain/dynamics.hpp"
#include "chain/handover.hpp"
#include "chain/layout.hpp"
#include "chain/seating.hpp"
#include "chain/settler.hpp"

namespace fieldwalk::chain {
namespace {

constexpr int kKeysPerSecond = 120;
constexpr int kLeadKeys = 7 * kKeysPerSecond / 2, kHandoverKeys = 3 * kKeysPerSecond;
constexpr int kMostLinksKept = 2'000'000;  ///< over all keys: about 70 MB

/// Keys are spread evenly from the clip's start to its end, about kKeysPerSecond apart.
int lastKeyOf(const Actor& actor) { return std::max(1, int(std::lround(actor.seconds() * kKeysPerSecond))); }

/// A clip shorter than half a key is stretched, so that its lead-in still lets the chain settle.
double keySecondsOf(const Actor& actor) {
    return std::max(actor.seconds() / lastKeyOf(actor), 0.5 / kKeysPerSecond);
}

/// Before key 0 the figure holds its first pose.
double phaseOf(int key, const Actor& actor) { return std::clamp(double(key) / lastKeyOf(actor), 0.0, 1.0); }

/// Most clips are one window. A longer one has shorter windows, since scrubbing it opens many.
int keysPerWindow(int links, int lastKey) {
    // In link-seconds of work. Posing the figure costs about as much as eight links.
    constexpr int kWholeClipWork = 4200, kWindowWork = 720, kFigureLinks = 8;
    constexpr int kShortestWindow = 8;  // seconds
    const int load = links + kFigureLinks;
    if (lastKey <= kKeysPerSecond * kWholeClipWork / load) return lastKey;
    return kKeysPerSecond * std::max(kWindowWork / load, kShortestWindow);
}

/// The way that a free chain trails at `key`: toward its end, pulled along the clip as if on a leash.
dvec3 trailAt(int key, const Shape& shape, MomentSource& source) {
    Moment first;
    source.take(0, first);
    const Actor& actor = source.actor();
    dvec3 trail = first.behind, end = dvec3(actor.focus(0)) + shape.length() * trail;
    for (int at = key % kKeysPerSecond; at <= key; at += kKeysPerSecond) {
        const dvec3 figure = actor.focus(phaseOf(at, actor));
        end.z -= floorSpeed(actor);
        trail = unitOr(end - figure, trail);
        end = figure + std::min(glm::distance(end, figure), shape.length()) * trail;
    }
    return trail;
}

/// The simulation running through the clip from a fresh layout.
class Run {
public:
    Run(const ChainSettings& settings, const std::shared_ptr<const Actor>& actor, int key)
        : source_(actor, settings),
          key_(key),
          moment_(momentAt(key)),
          dynamics_(Shape(settings), firstLayout(Shape(settings)), floorSpeed(*actor)),
          roll_(Shape(settings)) {}

    void advance(const Guide& guide = {}) {
        Moment next = momentAt(++key_);
        const double seconds = keySecondsOf(source_.actor());
        dynamics_.advance(moment_, next, seconds, guide);
        moment_ = std::move(next);
        firstX_ = roll_.follow(points(), seconds);
    }

    int key() const { return key_; }
    const Moment& moment() const { return moment_; }
    const Points& points() const { return dynamics_.points(); }
    const dvec3& firstX() const { return firstX_; }

private:
    Points firstLayout(const Shape& shape) {
        Moment start = moment_;
        if (key_ > 0 && !shape.pinnedTwice) start.behind = trailAt(key_, shape, source_);
        return layOut(shape, start);
    }

    Moment momentAt(int key) {
        Moment moment;
        source_.take(phaseOf(key, source_.actor()), moment);
        return moment;
    }

    MomentSource source_;
    int key_;
    Moment moment_;
    Dynamics dynamics_;
    RollFollower roll_;
    dvec3 firstX_{kLeft};
};

/// The keys from `first` to `last`, simulated as far as they have been asked for. Only the keys asked for
/// are settled and seated, which is half of the work.
class Window {
public:
    Window(const ChainSettings& settings, std::shared_ptr<const Actor> actor, int first, int last,
           bool handsOver)
        : settings_(settings),
          shape_(settings),
          actor_(std::move(actor)),
          first_(first),
          handoverStart_(handsOver ? last - kHandoverKeys : last),
          run_(settings, actor_, first - kLeadKeys),
          source_(actor_, settings),
          settler_(shape_),
          seating_(shape_) {
        while (run_.key() < first) run_.advance();
        steps_.reserve(last - first + 1);
        steps_.push_back({run_.points(), run_.firstX()});
    }

    const Key& key(int index) {
        while (run_.key() < index) {
            if (run_.key() < handoverStart_) {
                run_.advance();
                steps_.push_back({run_.points(), run_.firstX()});
            } else {
                handOver();
            }
        }
        Step& step = steps_[index - first_];
        if (step.key.links.empty()) {
            source_.take(phaseOf(index, *actor_), moment_);
            settler_.settle(step.points, moment_);
            step.key = seating_.seat(step.points, step.firstX);
            step.points = Points();
        }
        return step.key;
    }

private:
    struct Step {
        Points points;  ///< until the key is made
        dvec3 firstX;
        Key key;
    };

    void handOver() {
        if (!next_) {
            next_ = std::make_unique<Run>(settings_, actor_, handoverStart_ + kHandoverKeys - kLeadKeys);
            while (next_->key() < handoverStart_) next_->advance();
        }
        const Points from = next_->points();
        next_->advance();
        const double progress = double(next_->key() - handoverStart_) / kHandoverKeys;
        run_.advance({&from, &next_->points(), steeringRate(progress)});
        Points points = run_.points();
        blendToward(points, next_->points(), blendShare(progress));
        // Kept continuous from key to key, so that a difference near half a turn does not change sides.
        const double turn = rollBetween(points, run_.firstX(), next_->firstX());
        rollGap_ += std::remainder(turn - rollGap_, 2 * std::numbers::pi);
        const dvec3 firstX =
            progress < 1 ? rolled(points, run_.firstX(), rollGap_ * glm::smoothstep(0.0, 1.0, progress))
                         : next_->firstX();
        steps_.push_back({std::move(points), firstX});
    }

    ChainSettings settings_;
    Shape shape_;
    std::shared_ptr<const Actor> actor_;
    int first_, handoverStart_;
    Run run_;
    std::unique_ptr<Run> next_;  ///< the next window's lead-in
    double rollGap_ = 0;
    std::vector<Step> steps_;
    MomentSource source_;
    Moment moment_;
    Settler settler_;
    Seating seating_;
};

class ClipWindows final : public Keyframes {
public:
    ClipWindows(const ChainSettings& settings, std::shared_ptr<const Actor> actor)
        : settings_(settings),
          shape_(settings),
          actor_(std::move(actor)),
          lastKey_(lastKeyOf(*actor_)),
          windowKeys_(keysPerWindow(settings.links, lastKey_)) {
        window(0);
    }

    Ends sample(double phase, std::vector<Link>& links) const override {
        const double place = std::clamp(phase, 0.0, 1.0) * lastKey_;
        const int key = std::min(int(place), lastKey_ - 1);
        const std::scoped_lock lock(mutex_);
        Window& keys = window(key / windowKeys_);
        const Key& next = keys.key(key + 1);
        return blendKeys(keys.key(key), next, float(place - key), shape_, links);
    }

private:
    struct Kept {
        int index;
        std::unique_ptr<Window> window;
    };

    /// Drops the window that was used longest ago when too many are kept.
    Window& window(int index) const {
        if (const auto found = std::ranges::find(kept_, index, &Kept::index); found != kept_.end()) {
            std::rotate(found, found + 1, kept_.end());
            return *kept_.back().window;
        }
        if (std::ssize(kept_) * windowKeys_ * shape_.points() > kMostLinksKept) kept_.erase(kept_.begin());
        const int first = index * windowKeys_, last = std::min(first + windowKeys_, lastKey_);
        kept_.push_back({index, std::make_unique<Window>(settings_, actor_, first, last, last < lastKey_)});
        return *kept_.back().window;
    }

    ChainSettings settings_;
    Shape shape_;
    std::shared_ptr<const Actor> actor_;
    int lastKey_, windowKeys_;
    mutable std::mutex mutex_;
    mutable std::vector<Kept> kept_;
};

}  // namespace

std::shared_ptr<const Keyframes> simulateClip(const ChainSettings& settings,
                                              std::shared_ptr<const Actor> actor) {
    return std::make_shared<const ClipWindows>(settings, std::move(actor));
}

}  // namespace fieldwalk::chain

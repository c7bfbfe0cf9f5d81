// A long move is cut into windows that are simulated apart, so a jump to any time costs one window at most.
// Each starts from a fresh layout a little early, and at its end hands over to that lead-in of the next. The
// last window of a loop hands over to the first.
#include <mutex>
#include <variant>

#include "strands/baking/handover.hpp"
#include "strands/simulation.hpp"

namespace fieldwalk::strands {
namespace {

constexpr int kKeysPerSecond = 120;
constexpr int kLeadKeys = 7 * kKeysPerSecond / 2, kHandoverKeys = 3 * kKeysPerSecond;
constexpr int kMostPiecesKept = 2'000'000;  ///< links and swingers, over all keys: about 70 MB

/// A move as keys, spread evenly from its start to its end and about kKeysPerSecond apart.
class Timetable {
public:
    explicit Timetable(std::shared_ptr<const Actor> actor)
        : actor_(std::move(actor)),
          lastKey_(std::max(1, int(std::lround(actor_->seconds() * kKeysPerSecond)))) {}

    const Actor& actor() const { return *actor_; }
    int lastKey() const { return lastKey_; }
    /// A move shorter than half a key is stretched, so that its lead-in still lets the strands settle.
    double keySeconds() const { return std::max(actor_->seconds() / lastKey_, 0.5 / kKeysPerSecond); }
    /// Before key 0 the figure holds its first pose, or ends its loop.
    double phaseOf(int key) const {
        return double(actor_->loops() ? (key + lastKey_) % lastKey_ : std::clamp(key, 0, lastKey_)) /
               lastKey_;
    }
    Pose poseAt(int key) const { return actor_->pose(phaseOf(key)); }

private:
    std::shared_ptr<const Actor> actor_;
    int lastKey_;
};

/// Most moves are one window. A longer one has shorter windows, since scrubbing it opens many.
int keysPerWindow(int pieces, const Timetable& timetable) {
    // In link-seconds of work. Posing the figure costs about as much as eight links.
    constexpr int kWholeMoveWork = 4200, kWindowWork = 720, kFigureLinks = 8;
    constexpr int kShortestWindow = 8;  // seconds
    const int load = pieces + kFigureLinks, lastKey = timetable.lastKey();
    if (lastKey <= kKeysPerSecond * kWholeMoveWork / load) return lastKey;
    int keys = kKeysPerSecond * std::max(kWindowWork / load, kShortestWindow);
    // A loop's last window needs room to hand over too.
    while (timetable.actor().loops() && (lastKey - 1) % keys < kHandoverKeys) keys++;
    return keys;
}

/// The way that a free chain trails at `key`: toward its end, pulled along the move as if on a leash.
std::optional<dvec3> trailAt(int key, const ChainShape& shape, const Timetable& timetable) {
    if (key <= 0) return std::nullopt;
    const Actor& actor = timetable.actor();
    const vec3 left = timetable.poseAt(0).rotation[kPelvis] * kLeft;
    dvec3 trail = directionOr(glm::cross(kUp, left), -kForward);
    dvec3 end = dvec3(actor.focus(0)) + shape.length() * trail;
    for (int at = key % kKeysPerSecond; at <= key; at += kKeysPerSecond) {
        const dvec3 figure = actor.focus(timetable.phaseOf(at));
        end.z -= floorSpeed(actor);
        trail = unitOr(end - figure, trail);
        end = figure + std::min(glm::distance(end, figure), shape.length()) * trail;
    }
    return trail;
}

/// The simulation running through the move, from a fresh layout at the start of the lead-in to `first`.
class Run {
public:
    Run(const Rigging& rigging, const Timetable& timetable, int first)
        : timetable_(timetable),
          key_(first - kLeadKeys),
          simulation_(rigging, timetable.poseAt(key_), floorSpeed(timetable.actor()),
                      trailAt(key_, rigging.shape(), timetable)) {}

    void advance(const Guide& guide = {}) {
        simulation_.advance(timetable_.poseAt(++key_), timetable_.keySeconds(), guide);
    }

    int key() const { return key_; }
    const Snapshot& snapshot() const { return simulation_.snapshot(); }

private:
    const Timetable& timetable_;
    int key_;
    Simulation simulation_;
};

/// The keys from `first` to `last`, simulated as far as they have been asked for. Only the keys asked for
/// are settled and threaded, which is half of the work.
class Window {
public:
    Window(const Rigging& rigging, const Timetable& timetable, int first, int last)
        : rigging_(rigging),
          timetable_(timetable),
          first_(first),
          handoverStart_(last < timetable.lastKey() || timetable.actor().loops() ? last - kHandoverKeys
                                                                                 : last),
          nextFirst_(last % timetable.lastKey()),
          run_(rigging, timetable, first),
          keyMaker_(rigging) {
        while (run_.key() < first) run_.advance();
        steps_.reserve(last - first + 1);
        steps_.emplace_back(run_.snapshot());
    }

    const Key& key(int index) {
        while (run_.key() < index) {
            if (run_.key() < handoverStart_) {
                run_.advance();
                steps_.emplace_back(run_.snapshot());
            } else {
                handOver();
            }
        }
        auto& step = steps_[index - first_];
        if (Snapshot* snapshot = std::get_if<Snapshot>(&step))
            step = keyMaker_.make(std::move(*snapshot), timetable_.poseAt(index));
        return std::get<Key>(step);
    }

private:
    void handOver() {
        if (!next_) {
            next_ = std::make_unique<Run>(rigging_, timetable_, nextFirst_);
            while (next_->key() < nextFirst_ - kHandoverKeys) next_->advance();
        }
        const Points from = next_->snapshot().points;
        next_->advance();
        const Snapshot& goal = next_->snapshot();
        const double progress = double(run_.key() + 1 - handoverStart_) / kHandoverKeys;
        run_.advance({&from, &goal.points, steeringRate(progress)});
        Snapshot blended = progress < 1 ? run_.snapshot() : goal;
        if (progress < 1) {
            blendToward(blended, goal, progress);
            if (rigging_.hasChain()) blendRoll(blended, goal, progress);
        }
        steps_.emplace_back(std::move(blended));
    }

    void blendRoll(Snapshot& own, const Snapshot& goal, double progress) {
        // Kept continuous from key to key, so that a difference near half a turn does not change sides.
        const double turn = rollBetween(own.points, own.firstX, goal.firstX);
        rollGap_ += std::remainder(turn - rollGap_, 2 * std::numbers::pi);
        own.firstX = rolled(own.points, own.firstX, rollGap_ * glm::smoothstep(0.0, 1.0, progress));
    }

    const Rigging& rigging_;
    const Timetable& timetable_;
    int first_, handoverStart_, nextFirst_;
    Run run_;
    std::unique_ptr<Run> next_;  ///< the next window's lead-in
    double rollGap_ = 0;
    std::vector<std::variant<Snapshot, Key>> steps_;
    KeyMaker keyMaker_;
};

class Windows final : public Keyframes {
public:
    Windows(const ChainSettings& settings, std::shared_ptr<const Actor> actor)
        : rigging_(settings, actor->character()),
          timetable_(std::move(actor)),
          pieces_(settings.links + int(rigging_.pendulums().size())),
          windowKeys_(keysPerWindow(pieces_, timetable_)) {
        window(0);
    }

    Ends sample(double phase, const Character& character, Field& field) const override {
        const double place = timetable_.actor().move().within(phase) * timetable_.lastKey();
        const int key = std::min(int(place), timetable_.lastKey() - 1);
        const std::scoped_lock lock(mutex_);
        Window& keys = window(key / windowKeys_);
        const Key& next = keys.key(key + 1);
        return blendKeys(keys.key(key), next, float(place - key), rigging_.shape(), character, field);
    }

private:
    struct Kept {
        int index;
        std::unique_ptr<Window> window;
    };

    /// Drops the window that was used longest ago when too many are kept.
    Window& window(int index) const {
        constexpr int kKeyOverhead = 4;  // in pieces
        if (const auto found = std::ranges::find(kept_, index, &Kept::index); found != kept_.end()) {
            std::rotate(found, found + 1, kept_.end());
            return *kept_.back().window;
        }
        if (std::ssize(kept_) * windowKeys_ * (pieces_ + kKeyOverhead) > kMostPiecesKept)
            kept_.erase(kept_.begin());
        const int first = index * windowKeys_, last = std::min(first + windowKeys_, timetable_.lastKey());
        kept_.push_back({index, std::make_unique<Window>(rigging_, timetable_, first, last)});
        return *kept_.back().window;
    }

    Rigging rigging_;
    Timetable timetable_;
    int pieces_, windowKeys_;
    mutable std::mutex mutex_;
    mutable std::vector<Kept> kept_;
};

}  // namespace

std::shared_ptr<const Keyframes> simulateInWindows(const ChainSettings& settings,
                                                   std::shared_ptr<const Actor> actor) {
    return std::make_shared<const Windows>(settings, std::move(actor));
}

}  // namespace fieldwalk::strands

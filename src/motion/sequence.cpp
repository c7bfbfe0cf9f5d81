#include "fieldwalk/motion/sequence.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include <fmt/format.h>

#include "control/controller.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"

namespace fieldwalk {
namespace control {

/// A step with its move looked up.
struct Cue {
    const Track* track;
    double start, end;
    int plays;  ///< of a move that does not loop
    float turn;
    bool getsUp;  ///< it is a fall, and the figure is on its feet again by the end
};

namespace {

void checkTimeAtStep(double seconds, std::size_t step) {
    if (seconds > kLongestSequence + 1e-3)
        throw InputError(
            fmt::format("step.{}.seconds: the sequence would last {:.0f} seconds by its end, and the limit "
                        "is an hour ({})",
                        step + 1, seconds, kLongestSequence));
}

std::vector<Cue> cuesOf(const ActorSettings& settings, Repertoire& repertoire) {
    const std::vector<Step>& steps = settings.moves.steps;
    std::vector<Cue> cues;
    double time = 0;
    for (std::size_t i = 0; i < steps.size(); i++) {
        const Step& step = steps[i];
        const Track& track = repertoire.track(step.move, step.speed);
        double seconds = step.seconds > 0 ? step.seconds : track.seconds();
        const bool falls = track.isNamed("fall") && !track.move().loops();
        const int plays = falls ? 1 : std::max(int(seconds / track.seconds() + 0.05), 1);
        const bool getsUp = falls && i + 1 < steps.size() && !sameName(steps[i + 1].move, "get_up");
        if (falls && i + 1 < steps.size()) seconds = std::max(seconds, track.seconds());
        if (getsUp) seconds += repertoire.track("get_up").seconds();
        cues.push_back({&track, time, time + seconds, plays, glm::radians(step.turn), getsUp});
        time += seconds;
        checkTimeAtStep(time, i);
    }
    return cues;
}

}  // namespace

/// Asks the controller for each cue in its time.
class Director {
public:
    Director(Repertoire& repertoire, const std::vector<Cue>& cues)
        : repertoire_(repertoire), cues_(cues), controller_(repertoire, *cues.front().track) {}

    const Tick& tickAt(double time) {
        while (index_ + 1 < std::ssize(cues_) && time + kTick / 2 >= cues_[index_ + 1].start) begin(++index_);
        const Cue& cue = cues_[index_];
        if (!cue.track->move().loops() && played_ < cue.plays &&
            time >= cue.start + played_ * cue.track->seconds()) {
            controller_.perform(*cue.track);
            played_++;
        }
        if (cue.getsUp && !toldToRise_ && time >= cue.end - repertoire_.track("get_up").seconds()) {
            controller_.cutShort();
            toldToRise_ = true;
        }
        // Braking is done within a step, so that the next starts on time.
        constexpr double kLongestBraking = 1.5;
        if (const Cue* next = following(); next && cue.end - time < kLongestBraking) {
            const float braking = controller_.secondsToSlowFor(*next->track);
            if (braking > 0 && cue.end - time <= braking) controller_.slowFor(next->track);
        }
        return controller_.next();
    }

private:
    const Cue* following() const { return index_ + 1 < std::ssize(cues_) ? &cues_[index_ + 1] : nullptr; }

    void begin(int index) {
        const Cue &cue = cues_[index], *next = following();
        played_ = index == 0 ? 1 : 0;
        toldToRise_ = false;
        controller_.slowFor(nullptr);
        if (cue.track->move().loops()) {
            if (index > 0) controller_.cutShort();
            controller_.keepTo(*cue.track);
        } else {
            // A jump between two gaits lands running.
            const bool runsOn = index > 0 && cues_[index - 1].track->isGait() && cue.track->isNamed("jump");
            const Track& before = *cues_[std::max(index - 1, 0)].track;
            if (!runsOn)
                controller_.keepTo(repertoire_.track("idle"));
            else
                controller_.keepTo(next && next->track->move().loops() ? *next->track : before);
        }

        // A curve that goes on into the next step does not ease off between the two.
        constexpr double kEasing = 0.3;  // seconds
        const float turn = controller_.turnLeft() - borrowedTurn_ + cue.turn;
        borrowedTurn_ = next && next->turn * turn > 0 ? next->turn : 0;
        const double seconds = cue.end - cue.start;
        const double turning = borrowedTurn_ != 0 ? seconds : std::max(seconds - kEasing, 0.6 * seconds);
        constexpr float kLeastRate = 0.02f;
        const float rate = cue.turn == 0 ? 2 * std::abs(turn) + kLeastRate : std::abs(turn) / float(turning);
        controller_.turn(turn + borrowedTurn_, std::max(rate, std::abs(turn) / float(turning)));
    }

    Repertoire& repertoire_;
    const std::vector<Cue>& cues_;
    Controller controller_;
    int index_ = -1, played_ = 0;
    bool toldToRise_ = false;
    float borrowedTurn_ = 0;  ///< of the next cue's, and already asked for
};

}  // namespace control

void checkSteps(const ActorSettings& settings) {
    std::set<std::string_view> known;
    double seconds = 0;
    for (std::size_t i = 0; i < settings.moves.steps.size(); i++) {
        const Step& step = settings.moves.steps[i];
        control::checkTimeAtStep(seconds += step.seconds, i);
        // A scene is checked before its clip is read.
        const bool isClip = sameName(step.move, "clip") && !settings.motion.file.empty();
        if (isClip || !known.insert(step.move).second) continue;
        const std::string key = fmt::format("step.{}.move", i + 1);
        if (sameName(step.move, "sequence"))
            throw InputError(key + ": the sequence cannot be one of its own steps");
        checkMoveName(step.move, settings, key);
    }
}

/// Plays the steps only as far as they have been asked for, so that an edit need not wait for their end.
class Sequence::Played {
public:
    Played(const ActorSettings& settings, const Physique& physique)
        : repertoire_(settings, physique),
          cues_(control::cuesOf(settings, repertoire_)),
          director_(repertoire_, cues_),
          count_(std::size_t(cues_.back().end / control::kTick) + 1) {
        ticks_.reserve(count_);
    }

    const Body& body() const { return repertoire_.physique().body; }
    const std::vector<control::Cue>& cues() const { return cues_; }

    /// With the seconds into it. Threads may call this at once.
    std::pair<const control::Tick&, float> tickAt(double time) {
        const std::size_t index = std::min(std::size_t(time / control::kTick), count_ - 1);
        while (index >= ready_) {
            const std::scoped_lock lock(playing_);
            if (ticks_.size() <= index)
                ticks_.push_back(director_.tickAt(double(ticks_.size()) * control::kTick));
            ready_ = ticks_.size();
        }
        return {ticks_[index], float(time - double(index) * control::kTick)};
    }

private:
    control::Repertoire repertoire_;
    std::vector<control::Cue> cues_;
    control::Director director_;
    std::size_t count_;
    std::mutex playing_;
    std::vector<control::Tick> ticks_;  ///< never past the room reserved, so those that are ready stay put
    std::atomic<std::size_t> ready_ = 0;
};

Sequence::Sequence(const ActorSettings& settings, const Physique& physique) : Move("sequence") {
    checkSteps(settings);
    played_ = std::make_shared<Played>(settings, physique);
    for (const control::Cue& cue : played_->cues()) stepEnds_.push_back(cue.end);
}

Pose Sequence::pose(double phase) const {
    const auto [tick, t] = played_->tickAt(within(phase) * seconds());
    return tick.poseAt(played_->body(), t);
}

bool Sequence::isPlanted(const Limb& leg, double phase) const {
    const auto [tick, t] = played_->tickAt(within(phase) * seconds());
    const control::FootCourse& foot = tick.feet[leg.side > 0 ? 0 : 1];
    const Move& move = tick.track->move();
    return !(foot.aloft && foot.age + t < foot.seconds) && move.isPlanted(leg, move.within(tick.phaseAt(t)));
}

Placement Sequence::place(double phase) const {
    const auto [tick, t] = played_->tickAt(within(phase) * seconds());
    return tick.placeAt(t);
}

vec3 Sequence::focus(double phase) const {
    const auto [tick, t] = played_->tickAt(within(phase) * seconds());
    return tick.focusAt(t);
}

}  // namespace fieldwalk

// How a face changes as the figure moves: its blinks, its gaze and its reactions.
#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/sequence.hpp"
#include "fieldwalk/scene/face.hpp"

namespace fieldwalk {
namespace {

constexpr double kBlinkSeconds = 0.2;
constexpr double kGlanceSeconds = 0.4;  ///< how far ahead on its path the figure looks
constexpr vec2 kGazePerSine{2, 1};      ///< of the angle off the nose; eyes rolled far up look wild

struct Reaction {
    std::string_view move;
    Expression expression;
    double from, to;  ///< phases
    bool eyesShut = false;
};

/// The first that matches is taken.
constexpr auto kReactions = std::to_array<Reaction>({{"attack", Expression::Angry, 0.08, 0.85},
                                                     {"punch", Expression::Angry, 0.08, 0.85},
                                                     {"slash", Expression::Angry, 0.08, 0.85},
                                                     {"thrust", Expression::Angry, 0.08, 0.85},
                                                     {"hit", Expression::Sad, 0.05, 0.45, true},
                                                     {"hit", Expression::Worried, 0.45, 0.85},
                                                     {"fall", Expression::Surprised, 0.05, 0.55},
                                                     {"fall", Expression::Sad, 0.55, 1, true},
                                                     {"get_up", Expression::Sad, 0, 0.1, true},
                                                     {"get_up", Expression::Worried, 0.1, 0.8},
                                                     {"jump", Expression::Happy, 0.25, 0.75},
                                                     {"wave", Expression::Happy, 0.1, 0.9},
                                                     {"dance", Expression::Happy, 0, 1}});

void react(const Actor& actor, double phase, FaceMoment& moment) {
    std::string_view move = actor.move().name();
    if (const auto* sequence = dynamic_cast<const Sequence*>(&actor.move())) {
        const auto ends = sequence->stepEnds();
        const double time = phase * sequence->seconds();
        const auto step = std::size_t(std::lower_bound(ends.begin(), ends.end() - 1, time) - ends.begin());
        const double start = step > 0 ? ends[step - 1] : 0;
        move = actor.settings().moves.steps[step].move;
        phase = (time - start) / (ends[step] - start);
    }
    const auto found = std::ranges::find_if(kReactions, [&](const Reaction& reaction) {
        return phase >= reaction.from && phase <= reaction.to && sameName(reaction.move, move);
    });
    if (found == kReactions.end()) return;
    moment.reaction = found->expression;
    if (found->eyesShut) moment.blink = 1;
}

float blinkAt(float interval, const Move& move, double phase) {
    if (interval <= 0) return 0;
    const double seconds = move.seconds();
    const double loops = move.loops() ? std::max(1.0, std::round(interval / seconds)) : 1;
    const double blinks = std::max(1.0, std::round(seconds / interval));
    const double period = seconds * loops / blinks;
    const double since = wrapPhase((move.loops() ? phase : move.within(phase)) * blinks / loops) * period;
    // Late in the period, so that a still of the first frames has its eyes open.
    const double lasting = std::min(kBlinkSeconds, 0.3 * period), middle = period - 0.75 * lasting;
    return float(std::clamp(1.5 - 3 * std::abs(since - middle) / lasting, 0.0, 1.0));
}

}  // namespace

FaceMoment faceMomentAt(const FaceSettings& settings, const Actor& actor, double phase,
                        const Joints& joints) {
    const Move& move = actor.move();
    FaceMoment moment{.blink = blinkAt(settings.blink, move, phase)};
    if (settings.reacts) react(actor, move.within(phase), moment);
    if (!settings.looksAhead) return moment;
    const double soon = move.within(move.within(phase) + kGlanceSeconds / move.seconds());
    const vec3 way = (move.place(soon).rotation() * kForward) * joints.axes[kHead];
    // The eyes do not strain after what is behind the head.
    moment.gaze = glm::clamp(vec2(way) * kGazePerSine, -1.0f, 1.0f) * glm::smoothstep(0.0f, 0.5f, way.z);
    return moment;
}

}  // namespace fieldwalk

#include "fieldwalk/motion/drive.hpp"

#include <algorithm>

#include "control/controller.hpp"
#include "control/recording.hpp"
#include "fieldwalk/motion/move_set.hpp"

namespace fieldwalk {

struct Drive::State {
    explicit State(const Actor& actor)
        : repertoire(actor.settings(), Physique(actor.character())),
          resting(&repertoire.track("idle")),
          controller(repertoire, *resting),
          tick(&controller.next()) {}

    void steer() {
        constexpr float kTurnFirst =
            glm::radians(75.0f);  // a standing figure turns this far before it sets off
        if (way == vec3(0)) {
            controller.turn(0, 2 * kPi);
            return controller.keepTo(*resting);
        }
        resting = &repertoire.track("idle");
        const auto turn =
            float(std::remainder(std::atan2(way.x, way.z) - tick->root.at(control::kTick).y, 2.0 * kPi));
        controller.turn(turn, 2 * kPi);
        const bool turnsFirst = tick->track == resting && std::abs(turn) > kTurnFirst;
        controller.keepTo(turnsFirst ? *resting : repertoire.track(runs ? "run" : "walk", pace));
    }

    control::Repertoire repertoire;
    const control::Track* resting;
    control::Controller controller;
    const control::Tick* tick;
    float intoTick = 0;
    double seconds = 0;
    vec3 way{0};
    float pace = 1;
    bool runs = false;
    std::optional<control::Recording> recording;
};

Drive::Drive(const Actor& actor) : state_(std::make_unique<State>(actor)) {}

Drive::~Drive() = default;

void Drive::steer(vec3 way, bool runs) {
    // A stick chooses among a few paces, and must go well past a border to change its mind.
    constexpr float kPaceStep = 0.2f, kSlowest = 0.4f;
    const float wanted = std::clamp(glm::length(way), kSlowest, 1.0f);
    if (std::abs(wanted - state_->pace) > 0.7f * kPaceStep)
        state_->pace = kPaceStep * std::round(wanted / kPaceStep);
    state_->way = way;
    state_->runs = runs;
}

void Drive::perform(const std::string& move) {
    const control::Track& track = state_->repertoire.track(move);
    state_->resting = track.move().loops() ? &track : &state_->repertoire.track("idle");
    if (track.move().loops())
        state_->controller.cutShort();
    else
        state_->controller.perform(track);
}

void Drive::advance(double seconds) {
    State& state = *state_;
    state.seconds += seconds;
    for (state.intoTick += float(seconds); state.intoTick >= control::kTick;
         state.intoTick -= control::kTick) {
        state.steer();
        state.tick = &state.controller.next();
        if (state.recording) state.recording->add(state.controller, *state.tick);
    }
}

Pose Drive::pose() const {
    return state_->tick->poseAt(state_->repertoire.physique().body, state_->intoTick);
}

Placement Drive::place() const { return state_->tick->placeAt(state_->intoTick); }

vec3 Drive::focus() const { return state_->tick->focusAt(state_->intoTick); }

const std::string& Drive::playing() const { return state_->tick->track->move().name(); }

double Drive::seconds() const { return state_->seconds; }

void Drive::record() { state_->recording.emplace(); }

double Drive::recordedSeconds() const { return state_->recording ? state_->recording->seconds() : 0; }

std::vector<Step> Drive::recordedSteps() const {
    return state_->recording ? state_->recording->steps() : std::vector<Step>();
}

}  // namespace fieldwalk

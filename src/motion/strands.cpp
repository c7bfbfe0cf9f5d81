#include "fieldwalk/motion/strands.hpp"

#include "strands/chain/refit.hpp"
#include "strands/simulation.hpp"

namespace fieldwalk {
namespace {

/// Seconds. The whole of a longer loop would take too long to simulate before its first frame.
constexpr double kLongestWholeLoop = 8;

/// Seconds. Longer steps are divided, and a frame past the longest is a stall, which slows the strands.
constexpr double kLongestLiveStep = 1 / 110.0, kLongestLiveFrame = 0.25, kLiveLeadIn = 1;

Pose poseBetween(Pose from, const Pose& to, float share) {
    from.root = glm::mix(from.root, to.root, share);
    for (int joint = 0; joint < kJointCount; joint++)
        from.rotation[joint] = glm::slerp(from.rotation[joint], to.rotation[joint], share);
    for (const Limb& limb : kLimbs)
        from.flexion[limb.index] = glm::mix(from.flexion[limb.index], to.flexion[limb.index], share);
    return from;
}

void addBall(const strands::ChainShape& shape, vec3 center, Field& field) {
    if (!shape.hasBall) return;
    const auto radius = float(shape.ballRadius);
    field.cones.push_back(
        {.name = "ball", .a = center, .b = center, .ra = radius, .rb = radius, .swatch = Swatch::Iron});
}

}  // namespace

StrandTrack::StrandTrack(const ChainSettings& settings, std::shared_ptr<const Actor> actor,
                         const std::stop_token& stop)
    : settings_(settings) {
    if (settings.links == 0 && actor->character().looseCount == 0) return;
    keyframes_ = actor->loops() && actor->seconds() <= kLongestWholeLoop
                     ? strands::simulateLoop(settings, *actor, stop)
                     : strands::simulateInWindows(settings, std::move(actor));
}

void StrandTrack::sample(double phase, const Character& character, ActorState& state) const {
    if (keyframes_)
        addBall(strands::ChainShape(settings_), keyframes_->sample(phase, character, state.field).ball,
                state.field);
    else
        state.field.links.clear();
}

void StrandTrack::sampleRefitted(double phase, const ChainSettings& settings, const Character& character,
                                 ActorState& state) const {
    std::vector<Link>& links = state.field.links;
    strands::Ends ends = keyframes_ ? keyframes_->sample(phase, character, state.field) : strands::Ends();
    if (!keyframes_ || settings.links == 0) links.clear();
    if (settings.links == 0) return;
    const strands::ChainShape shape(settings);
    const strands::Pins pins = strands::Holder(character, settings.pin, shape).pinsOn(state);
    if (settings != settings_ || !strands::isAtPins(ends, shape, pins))
        ends = strands::refit(links, ends, strands::ChainShape(settings_), shape, pins);
    addBall(shape, ends.ball, state.field);
}

struct LiveStrands::State {
    State(const ChainSettings& settings, const Character& character, const Pose& first)
        : rigging(settings, character), pose(first), simulation(rigging, first, 0), keyMaker(rigging) {}

    strands::Rigging rigging;
    Pose pose;
    strands::Simulation simulation;
    strands::KeyMaker keyMaker;
};

LiveStrands::LiveStrands(const ChainSettings& settings, const Character& character, const Pose& pose)
    : state_(std::make_unique<State>(settings, character, pose)) {
    for (int i = 0; i < int(kLiveLeadIn / kLongestLiveFrame); i++) advance(pose, kLongestLiveFrame);
}

LiveStrands::~LiveStrands() = default;

void LiveStrands::advance(const Pose& pose, double seconds) {
    constexpr double kShortestFrame = 1e-5;
    if (!(seconds >= kShortestFrame)) return;
    seconds = std::min(seconds, kLongestLiveFrame);
    const int steps = int(std::ceil(seconds / kLongestLiveStep));
    for (int step = 1; step <= steps; step++)
        state_->simulation.advance(poseBetween(state_->pose, pose, float(step) / float(steps)),
                                   seconds / steps);
    state_->pose = pose;
}

void LiveStrands::fill(ActorState& state) {
    const strands::Rigging& rigging = state_->rigging;
    const strands::Key key = state_->keyMaker.make(state_->simulation.snapshot(), state_->pose);
    rigging.pose(state_->pose, state);
    addBall(rigging.shape(),
            strands::blendKeys(key, key, 0, rigging.shape(), rigging.character(), state.field).ball,
            state.field);
}

}  // namespace fieldwalk

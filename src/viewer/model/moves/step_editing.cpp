#include "model/moves/step_editing.hpp"

#include <algorithm>

#include "fieldwalk/motion/move_set.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {
namespace {

/// A loop goes on for a while, and anything else plays once.
float usualStepSeconds(const Studio& studio, const std::string& move) {
    constexpr double kLeast = 2, kLongestWhole = 4;
    const Actor& actor = studio.animation().actor();
    const auto made = makeMove(move, actor.settings(), actor.body());
    return made->loops() && (made->seconds() < kLeast || made->seconds() > kLongestWhole) ? float(kLeast) : 0;
}

void dragSteps(Studio& studio, Scene scene, std::string label) {
    const double playhead = studio.playback.phase() * studio.animation().seconds();
    if (studio.attempt([&] { studio.document.drag(std::move(scene), std::move(label)); }))
        studio.playback.scrubTo(playhead / studio.animation().seconds());
}

}  // namespace

const Sequence* editedSequence(const Studio& studio) {
    if (studio.panel != "Moves" || studio.driver.isOn()) return nullptr;
    return dynamic_cast<const Sequence*>(&studio.animation().actor().move());
}

std::size_t selectedStep(const Studio& studio) {
    return std::min(studio.moveTool.step, studio.scene().moves.steps.size() - 1);
}

glm::dvec2 spanOfStep(const Sequence& sequence, std::size_t step) {
    return {step == 0 ? 0 : sequence.stepEnds()[step - 1], sequence.stepEnds()[step]};
}

void addStep(Studio& studio, const std::string& move) {
    Scene scene = studio.scene();
    std::vector<Step>& steps = scene.moves.steps;
    const std::size_t place = steps.empty() ? 0 : selectedStep(studio) + 1;
    steps.insert(steps.begin() + std::ptrdiff_t(place), {move, usualStepSeconds(studio, move)});
    scene.moves.playing.clear();
    if (!studio.edit(std::move(scene), "Add step")) return;
    studio.moveTool.step = place;
    // From a little before it, so that the way into it shows.
    constexpr double kLeadIn = 0.6;
    if (const Sequence* sequence = editedSequence(studio)) {
        studio.playback.scrubTo((spanOfStep(*sequence, place).x - kLeadIn) / sequence->seconds());
        studio.playback.toggle();
    }
}

void removeStep(Studio& studio) {
    if (!editedSequence(studio)) return;
    Scene scene = studio.scene();
    scene.moves.steps.erase(scene.moves.steps.begin() + std::ptrdiff_t(selectedStep(studio)));
    scene.moves.playing.clear();
    studio.edit(std::move(scene), "Delete step");
}

void setStepMove(Studio& studio, const std::string& move) {
    Scene scene = studio.scene();
    Step& step = scene.moves.steps[selectedStep(studio)];
    const float usual = usualStepSeconds(studio, move);
    if (usual == 0 || step.seconds == 0) step.seconds = usual;
    step.move = move;
    studio.edit(std::move(scene), "Step");
}

void dragStepLength(Studio& studio, double seconds) {
    constexpr double kGrid = 20;  // a second
    Scene scene = studio.scene();
    scene.moves.steps[selectedStep(studio)].seconds =
        float(std::clamp<double>(std::round(seconds * kGrid) / kGrid, 0.1, kLongestSequence));
    dragSteps(studio, std::move(scene), "Step length");
}

void dragStepTo(Studio& studio, std::size_t place) {
    Scene scene = studio.scene();
    std::vector<Step>& steps = scene.moves.steps;
    const auto from = steps.begin() + std::ptrdiff_t(selectedStep(studio));
    const Step moved = *from;
    steps.erase(from);
    steps.insert(steps.begin() + std::ptrdiff_t(place), moved);
    studio.moveTool.step = place;
    dragSteps(studio, std::move(scene), "Step order");
}

}  // namespace fieldwalk::viewer

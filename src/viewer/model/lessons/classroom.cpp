#include "model/lessons/classroom.hpp"

#include <algorithm>
#include <sstream>

#include "fieldwalk/scene/settings.hpp"
#include "model/navigation.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kHeldPhase = 0.08;  ///< just after the heel strikes, with the limbs apart
constexpr vec2 kFirstProbe{1.25f, 0.95f};

void setEach(Scene& scene, std::string_view settings) {
    std::istringstream words{std::string(settings)};
    for (std::string word; words >> word;)
        setFromText(scene, word.substr(0, word.find('=')), word.substr(word.find('=') + 1));
}

}  // namespace

void Classroom::open(int lesson, int page) {
    lesson_ = lesson;
    page_ = page;
    const LessonPage& opened = this->page();
    probe = kFirstProbe;
    dials_.clear();
    for (const Dial& dial : opened.dials) dials_.push_back(dial.start);
    figures_.clear();
    for (const Exhibit& exhibit : opened.exhibits) {
        Scene scene;
        scene.chain.links = 0;
        setEach(scene, opened.view);
        setEach(scene, exhibit.settings);
        applyDials(scene);
        figures_.emplace_back(std::move(scene));
    }
    revision_++;
    playback = {};
    playback.rate = opened.rate;
    if (opened.rate == 0) playback.scrubTo(kHeldPhase);
}

void Classroom::leaf(bool forward) {
    const int page = page_ + (forward ? 1 : -1), next = lesson_ + (forward ? 1 : -1);
    if (page >= 0 && page < std::ssize(lesson().pages))
        open(lesson_, page);
    else if (next >= 0 && next < std::ssize(allLessons()))
        open(next, forward ? 0 : int(allLessons()[next].pages.size()) - 1);
}

void Classroom::applyDials(Scene& scene) const {
    for (std::size_t i = 0; i < dials_.size(); i++)
        if (const std::string_view key = page().dials[i].key; !key.empty())
            setNearestValid(scene, findSetting(key), dials_[i]);
}

template <typename Change>
void Classroom::changeFigures(const Change& change) {
    for (Animation& figure : figures_) {
        Scene scene = figure.scene();
        change(scene);
        figure = figure.edited(std::move(scene)).completed();
    }
    revision_++;
}

float Classroom::dial(std::string_view label) const {
    const auto found = std::ranges::find(page().dials, label, &Dial::label);
    return found == page().dials.end() ? 0 : dials_[found - page().dials.begin()];
}

void Classroom::turn(std::string_view label, float value) {
    const auto found = std::ranges::find(page().dials, label, &Dial::label);
    if (found == page().dials.end()) return;
    const float perUnit = std::pow(10.0f, float(found->decimals));
    // Adding zero drops the sign of -0.
    dials_[found - page().dials.begin()] =
        std::clamp(std::round(value * perUnit) / perUnit, found->min, found->max) + 0.0f;
    if (!found->key.empty()) changeFigures([this](Scene& scene) { applyDials(scene); });
}

void Classroom::orbit(vec2 drag) {
    changeFigures([drag](Scene& scene) { scene.camera = orbited(scene.camera, drag); });
}

void Classroom::advance(double seconds) {
    if (isMoving()) playback.advance(seconds, figures_.front());
}

}  // namespace fieldwalk::viewer

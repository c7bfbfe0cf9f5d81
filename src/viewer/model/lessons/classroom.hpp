// The open page of the lessons, with its dials, its figures and their clock.
#pragma once

#include "model/lessons/lessons.hpp"
#include "model/playback.hpp"

namespace fieldwalk::viewer {

class Classroom {
public:
    Classroom() { open(0); }

    Playback playback;
    vec2 probe{0};  ///< a point that the user drags in a diagram

    int lessonIndex() const { return lesson_; }
    int pageIndex() const { return page_; }
    const Lesson& lesson() const { return allLessons()[lesson_]; }
    const LessonPage& page() const { return lesson().pages[page_]; }

    /// The page starts afresh, in its own view.
    void open(int lesson, int page = 0);
    /// To the next page or the one before, through all the lessons.
    void leaf(bool forward);

    /// By its label; 0 where the page has none.
    float dial(std::string_view label) const;
    /// The value is rounded, and kept in the dial's range.
    void turn(std::string_view label, float value);
    /// Turns the camera about every figure, by a drag in picture heights.
    void orbit(vec2 drag);

    /// One for each of the page's exhibits.
    std::span<const Animation> figures() const { return figures_; }
    /// Changes whenever they do.
    std::uint64_t revision() const { return revision_; }
    bool isMoving() const { return page().rate > 0 && playback.playing(); }
    void advance(double seconds);

private:
    void applyDials(Scene& scene) const;
    template <typename Change>
    void changeFigures(const Change& change);

    int lesson_ = 0, page_ = 0;
    std::vector<float> dials_;
    std::vector<Animation> figures_;
    std::uint64_t revision_ = 0;
};

}  // namespace fieldwalk::viewer

// What the lessons say and show. Each page has figures of its own, so none touches the user's scene.
#pragma once

#include <span>

#include "model/lessons/excerpt.hpp"

namespace fieldwalk::viewer {

/// A slider on a page.
struct Dial {
    std::string_view label;
    float min, max, start;
    int decimals = 2;
    std::string_view key;  ///< the setting that it sets in the page's figures, if any
};

/// A figure on a page.
struct Exhibit {
    std::string_view caption;
    std::string_view settings;  ///< as `--set` takes them, with spaces between
    bool isWrong = false;
};

enum class Diagram { None, TwoShapes, Joint, Ray, Circle, Ring, Link, Dome };
/// What is measured under each figure.
enum class Readout { None, Knee, FootSlip };

struct LessonPage {
    std::string_view title;
    std::string_view text;
    std::string_view formula;
    Diagram diagram = Diagram::None;
    std::string_view view;          ///< settings that its figures share
    std::vector<Exhibit> exhibits;  ///< at most two, side by side, and one beside a diagram
    double rate = 0;                ///< that they play at; 0 where they hold a pose
    Readout readout = Readout::None;
    std::vector<Dial> dials;
    Excerpt code;
};

struct Lesson {
    std::string_view title;
    bool isRule;  ///< of thumb for figures, rather than an idea about fields
    std::vector<LessonPage> pages;
};

std::span<const Lesson> allLessons();

}  // namespace fieldwalk::viewer

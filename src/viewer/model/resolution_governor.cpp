#include "model/resolution_governor.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace fieldwalk::viewer {
namespace {

constexpr std::array kScales{1.0f, 0.75f, 0.5f, 0.35f, 0.25f};
/// Decisions rest on the quickest of this many pictures, so that a shader compile or a stall moves nothing.
constexpr std::size_t kPicturesJudged = 4;
/// This many in a row that each take more than the whole budget are evidence enough.
constexpr std::size_t kOverrunsJudged = 2;
/// A finer level must be expected to fit in this share of the budget, so that levels do not alternate.
constexpr double kHeadroom = 0.9;
/// Where the rest of a frame is what is slow, blurring the picture to less than this share of it gains
/// little.
constexpr double kLeastShareOfRest = 0.75;

}  // namespace

float ResolutionGovernor::scale() const { return kScales[level_]; }

void ResolutionGovernor::record(double pictureMs, double restMs, int fullRows) {
    pictureTimes_.push_back(pictureMs);
    restTimes_.push_back(restMs);
    const auto latest = std::span(pictureTimes_).last(std::min(kOverrunsJudged, pictureTimes_.size()));
    const bool overruns = latest.size() == kOverrunsJudged && std::ranges::min(latest) > kBudgetMs;
    if (!overruns && pictureTimes_.size() < kPicturesJudged) return;
    const double fullCost = std::ranges::min(overruns ? latest : pictureTimes_) / (scale() * scale());
    const double rest = std::ranges::min(restTimes_);
    const double allowed = std::max(kBudgetMs - rest, std::min(kLeastShareOfRest * rest, kBudgetMs));
    pictureTimes_.clear();
    restTimes_.clear();
    const auto fits = [&](std::size_t level) {
        return fullCost * kScales[level] * kScales[level] <= allowed * (level < level_ ? kHeadroom : 1);
    };
    std::size_t level = 0;
    while (level + 1 < kScales.size() && !fits(level) && kScales[level + 1] * float(fullRows) >= kFewestRows)
        level++;
    level_ = level;
}

}  // namespace fieldwalk::viewer

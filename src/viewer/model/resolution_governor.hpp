#pragma once

#include <vector>

namespace fieldwalk::viewer {

/// Chooses the share of full resolution that keeps the window's frames within a time budget.
class ResolutionGovernor {
public:
    static constexpr double kBudgetMs = 28;  ///< 30 frames a second, with time left for the swap
    static constexpr int kFewestRows = 240;  ///< a coarser picture would be of no use, however fluid

    /// Of each side of the picture.
    float scale() const;
    /// Reports how long a picture took at `scale`, and how long the rest of its frame did.
    void record(double pictureMs, double restMs, int fullRows);

private:
    std::size_t level_ = 0;
    std::vector<double> pictureTimes_, restTimes_;
};

}  // namespace fieldwalk::viewer

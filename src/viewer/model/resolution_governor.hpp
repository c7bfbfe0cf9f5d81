#pragma once

#include <vector>

namespace fieldwalk::viewer {

/// Chooses the share of full resolution that keeps a moving picture within a time budget.
class ResolutionGovernor {
public:
    static constexpr double kBudgetMs = 33;
    static constexpr int kFewestRows = 240;  ///< a coarser picture would be of no use, however fluid

    /// Of each side of the picture.
    float scale() const;
    /// Reports how long a picture took at `scale`.
    void record(double milliseconds, int fullRows);

private:
    std::size_t level_ = 0;
    std::vector<double> times_;
};

}  // namespace fieldwalk::viewer

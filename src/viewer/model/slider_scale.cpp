#include "model/slider_scale.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace fieldwalk::viewer {
namespace {

constexpr double kLogarithmicRatio = 40;  ///< a range whose ends differ by this factor is spread by ratio
constexpr double kFewestSteps = 60;       ///< along a slider
constexpr int kMostDecimals = 5;

double rounded(double value, int decimals) {
    const double power = std::pow(10.0, decimals);
    return std::round(value * power) / power + 0.0;  // adding zero turns -0 into 0
}

}  // namespace

SliderScale::SliderScale(const Setting& setting)
    : min_(setting.min),
      max_(setting.max),
      logarithmic_(min_ > 0 && max_ >= kLogarithmicRatio * min_),
      decimals_(setting.kind == Kind::Integer
                    ? 0
                    : std::max(0, int(std::ceil(std::log10(kFewestSteps / (max_ - min_)))) + logarithmic_)) {}

float SliderScale::shareOf(double value) const {
    return float(logarithmic_ ? std::log(value / min_) / std::log(max_ / min_)
                              : (value - min_) / (max_ - min_));
}

double SliderScale::valueAt(float share) const {
    const double value = logarithmic_ ? min_ * std::pow(max_ / min_, share) : min_ + (max_ - min_) * share;
    return std::clamp(rounded(value, decimals_), min_, max_);
}

std::string SliderScale::text(double value) const {
    int decimals = decimals_;
    const int most = std::min(decimals_ + 2, kMostDecimals);
    while (decimals < most && rounded(value, decimals) != rounded(value, most)) decimals++;
    return fmt::format("{:.{}f}", rounded(value, decimals), decimals);
}

}  // namespace fieldwalk::viewer

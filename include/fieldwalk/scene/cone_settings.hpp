// Which settings shape each cone of the figure, for editing it by clicking on it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fieldwalk {

struct ConeSettings {
    std::string label;                   ///< such as "Left thigh"
    std::vector<std::string_view> keys;  ///< its size, then its blends; both sides share them
};

/// Nothing for a cone that is not part of the figure.
std::optional<ConeSettings> coneSettings(std::string_view coneName);

}  // namespace fieldwalk

// A pose as one solid body for a 3D printer.
#pragma once

#include "fieldwalk/field/mesh.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

inline constexpr float kThinnestPrint = 0.0008f;  ///< metres

struct PrintOptions {
    std::optional<float> height;  ///< metres, above any base; without it, life size
    bool base = false;
    std::function<void(double)> report = [](double) {
    };  ///< told the share that is done, and may throw to stop
};

struct Print {
    Mesh mesh;  ///< one closed shell, in metres as printed. Given a height or a base, it rests on y = 0
    float height = 0, baseHeight = 0;
    std::vector<std::string> thickened;  ///< solids that were thinner than kThinnestPrint
    std::vector<std::string> strutted;   ///< solids that touched nothing, and were joined on
};

Print printOf(const Animation& animation, double phase, const PrintOptions& options);

}  // namespace fieldwalk

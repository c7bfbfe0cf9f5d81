#include "fieldwalk/base/euler_angles.hpp"

namespace fieldwalk {

glm::dvec3 eulerAngles(quat rotation, AxisOrder order, glm::dvec3 previous) {
    const auto [i, j, k] = order;
    const double sign = (j - i + 3) % 3 == 1 ? 1 : -1;
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double first = std::atan2(-sign * m[k][j], m[k][k]);
    const double middle = std::atan2(sign * m[k][i], std::hypot(m[k][j], m[k][k]));
    // From `first`, so that the two stay consistent in a gimbal lock.
    const double cosine = std::cos(first), sine = sign * std::sin(first);
    const double last =
        std::atan2(sign * (cosine * m[i][j] + sine * m[i][k]), cosine * m[j][j] + sine * m[j][k]);

    const auto unwrapped = [&](glm::dvec3 angles) {
        return angles + 360.0 * glm::round((previous - angles) / 360.0);
    };
    const glm::dvec3 plain = unwrapped(glm::degrees(glm::dvec3(first, middle, last)));
    const glm::dvec3 other = unwrapped({plain.x + 180, 180 - plain.y, plain.z + 180});
    return glm::distance(plain, previous) <= glm::distance(other, previous) ? plain : other;
}

}  // namespace fieldwalk

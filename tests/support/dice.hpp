#pragma once

#include <random>

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk::test {

/// Seeded values for property tests, the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * double(engine_()) / 0x1p32; }
    float real(float low, float high) { return float(between(low, high)); }
    /// From 0 to `count` - 1.
    std::size_t below(std::size_t count) { return std::size_t(between(0, double(count))); }
    bool flip() { return below(2) == 0; }
    template <typename Items>
    auto oneOf(const Items& items) {
        return items[below(items.size())];
    }
    vec3 point(float extent) { return {real(-extent, extent), real(-extent, extent), real(-extent, extent)}; }
    vec3 direction() { return directionOr(point(1), kUp); }

    quat rotation() {
        const vec3 axis = direction();
        return glm::angleAxis(real(-kPi, kPi), axis);
    }

    /// Any angles at all, with hinges past their limits too.
    Pose pose() {
        Pose pose{.root = point(1)};
        for (quat& turn : pose.rotation) turn = rotation();
        for (float& flexion : pose.flexion) flexion = real(-1, 4);
        return pose;
    }

private:
    std::mt19937 engine_;
};

}  // namespace fieldwalk::test

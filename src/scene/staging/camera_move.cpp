#include "fieldwalk/scene/camera_move.hpp"

#include <algorithm>
#include <array>

namespace fieldwalk {
namespace {

constexpr double kFollowSeconds = 1.6;  ///< over which a turn of the figure is spread
constexpr int kFollowSamples = 24;

/// One number through the keys, by a cubic that never overshoots one.
template <typename Read>
float keyedValue(std::span<const CameraKey> keys, std::size_t next, float time, Read read) {
    const auto slopeAfter = [&](std::size_t key) -> std::optional<float> {
        const float span = keys[key + 1].time - keys[key].time;
        return span > 0 ? std::optional((read(keys[key + 1]) - read(keys[key])) / span) : std::nullopt;
    };
    const float own = slopeAfter(next - 1).value_or(0);
    // The move starts and ends at rest, and keeps its speed up to a cut.
    const auto tangent = [&](bool isEnd, std::size_t neighbour) {
        const float other = isEnd ? 0 : slopeAfter(neighbour).value_or(own);
        return own * other > 0 ? 2 * own * other / (own + other) : 0;
    };
    const float leaving = tangent(next == 1, next - 2), arriving = tangent(next + 1 == keys.size(), next);
    const float since = time - keys[next - 1].time, t = since / (keys[next].time - keys[next - 1].time);
    return read(keys[next - 1]) +
           since * (leaving + t * (3 * own - 2 * leaving - arriving + t * (leaving + arriving - 2 * own)));
}

constexpr std::array kKeyedNumbers{
    std::pair(&CameraKey::yaw, &CameraSettings::yaw),   std::pair(&CameraKey::pitch, &CameraSettings::pitch),
    std::pair(&CameraKey::zoom, &CameraSettings::zoom), std::pair(&CameraKey::panX, &CameraSettings::panX),
    std::pair(&CameraKey::panY, &CameraSettings::panY), std::pair(&CameraKey::panZ, &CameraSettings::panZ),
    std::pair(&CameraKey::fov, &CameraSettings::fov)};

std::size_t keyAfter(std::span<const CameraKey> keys, double time) {
    return std::size_t(std::ranges::upper_bound(keys, float(time), {}, &CameraKey::time) - keys.begin());
}

void playKeys(std::span<const CameraKey> keys, float time, CameraSettings& settings) {
    const std::size_t next = keyAfter(keys, time);
    for (const auto& number : kKeyedNumbers) {
        const auto inKey = number.first;
        float& value = settings.*number.second;
        if (next == 0 || next == keys.size())
            value = (next == 0 ? keys.front() : keys.back()).*inKey;
        else if (inKey == &CameraKey::zoom)
            value = std::exp(
                keyedValue(keys, next, time, [](const CameraKey& key) { return std::log(key.zoom); }));
        else
            value = keyedValue(keys, next, time, [inKey](const CameraKey& key) { return key.*inKey; });
    }
}

}  // namespace

float followedHeading(const Move& move, double phase) {
    float sum = 0, weights = 0;
    for (int i = 0; i < kFollowSamples; i++) {
        const double share = (i + 0.5) / kFollowSamples;
        const auto weight = float(share * (1 - share));
        // Mostly of the past, so that a turn shows before the camera catches up.
        sum += weight *
               move.place(move.within(phase + (0.25 - share) * kFollowSeconds / move.seconds())).heading;
        weights += weight;
    }
    return glm::degrees(sum / weights);
}

double cameraSeconds(const CameraSettings& settings, std::span<const CameraKey> keys) {
    if (settings.move == CameraMove::Turntable) return settings.seconds;
    return settings.move == CameraMove::Keys && !keys.empty() ? keys.back().time : 0;
}

CameraSettings cameraAt(CameraSettings settings, std::span<const CameraKey> keys, double time,
                        float heading) {
    if (settings.move == CameraMove::Fixed) return settings;
    if (settings.move == CameraMove::Keys && !keys.empty()) playKeys(keys, float(time), settings);
    const bool circles = settings.move == CameraMove::Turntable;
    const float turn = circles ? 360 * float(wrapPhase(time / settings.seconds)) : heading;
    settings.yaw = std::remainder(settings.yaw + turn, 360.0f);
    settings.move = CameraMove::Fixed;
    return settings;
}

std::string_view keyedStage(std::span<const CameraKey> keys, double time) {
    for (std::size_t key = keyAfter(keys, time); key > 0; key--)
        if (keys[key - 1].stage != kSameStage) return keys[key - 1].stage;
    return {};
}

bool keysCut(std::span<const CameraKey> keys, double from, double to) {
    for (std::size_t key = keyAfter(keys, from); key < keyAfter(keys, to); key++)
        if (keys[key].stage != kSameStage || (key > 0 && keys[key].time == keys[key - 1].time)) return true;
    return false;
}

CameraKey keyOf(const CameraSettings& fixed, float time, float heading, float nearYaw) {
    CameraKey key{.time = time};
    for (const auto& number : kKeyedNumbers) key.*number.first = fixed.*number.second;
    key.yaw = std::round(10 * (nearYaw + std::remainder(fixed.yaw - heading - nearYaw, 360.0f))) / 10;
    return key;
}

}  // namespace fieldwalk

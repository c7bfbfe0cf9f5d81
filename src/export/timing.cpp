#include "timing.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "fieldwalk/io/video_file.hpp"

namespace fieldwalk {
namespace {

// Frames a second.
constexpr double kLoopRate = 60, kClipRate = 30, kClipGifRate = 25;

/// The share by which a move may be sped up or slowed down, to end with the last frame.
constexpr double kMostStretch = 0.04;
constexpr double kLongestCircuit = 120;    ///< seconds; a stage creeps by a figure that barely moves
constexpr double kMostVideoPixels = 1e11;  ///< 13 minutes of 1920x1080 at 60 a second

double usualRate(const ExportTask& task) {
    const bool loops = task.animation.actor().loops();
    if (task.request.pixelArt) return kSpriteRate;
    if (task.request.kind == ExportKind::Gif) return loops ? kMostGifRate : kClipGifRate;
    return loops ? kLoopRate : kClipRate;
}

Timing askedTiming(const ExportTask& task) {
    const ExportRequest& request = task.request;
    if (request.frames && request.seconds && request.fps)
        throw InputError("frames, seconds and fps cannot all be chosen: any two give the third");
    const int natural = request.pixelArt ? 1 : task.animation.circuit().plays;
    const int circuit = natural * task.seconds() <= kLongestCircuit ? natural : 1;
    Timing timing{.fps = request.fps.value_or(usualRate(task))};
    if (request.frames && request.seconds) timing.fps = *request.frames / *request.seconds;
    const double length = request.seconds.value_or(circuit * task.seconds());
    if (request.seconds && length * timing.fps > kMostExportFrames + 0.5)
        request.refuse(fmt::format("{:g} s is {:.0f} frames, and the limit is {}", length,
                                   length * timing.fps, kMostExportFrames));
    timing.frames = request.frames.value_or(framesIn(length, timing.fps));

    const double plays = timing.seconds() / task.seconds(), whole = std::max(std::round(plays), 1.0);
    if (!request.frames && !request.seconds && std::abs(plays - circuit) <= 0.5)
        return {timing.frames, timing.fps, double(circuit)};
    // Frames alone are spread over one circuit where they are too few to fill it, or have no rate to keep.
    const bool framesAlone = !request.seconds && !request.fps;
    if (framesAlone && (plays < circuit || request.kind == ExportKind::Frames))
        return {timing.frames, timing.frames / (circuit * task.seconds()), double(circuit)};
    timing.plays = std::abs(plays - whole) <= kMostStretch * whole ? whole : plays;
    return timing;
}

}  // namespace

double Timing::phase(int frame) const {
    const double played = frame * plays / frames;
    return loops ? played : wrapPhase(played);
}

int Timing::period() const {
    const double rounds = plays / circuit;
    return rounds == std::round(rounds) ? frames / int(std::gcd(frames, std::llround(rounds))) : frames;
}

std::vector<double> Timing::phases() const {
    std::vector<double> all(frames);
    for (int i = 0; i < frames; i++) all[i] = phase(i);
    return all;
}

int framesIn(double seconds, double fps) {
    return int(std::clamp<double>(std::round(seconds * fps), 1, kMostExportFrames));
}

Animation closedFor(const Animation& animation, const Timing& timing) {
    return timing.plays == std::round(timing.plays) ? animation.closingAfter(int(timing.plays)) : animation;
}

Timing timingOf(const ExportTask& task) {
    const ExportRequest& request = task.request;
    Timing timing = askedTiming(task);
    timing.loops = task.animation.actor().loops();
    if (!request.pixelArt) timing.circuit = closedFor(task.animation, timing).circuit().plays;

    if (request.kind == ExportKind::Gif && timing.fps > kMostGifRate + 1e-6)
        request.refuse(
            fmt::format("a GIF shows at most {} frames a second, not {:.4g}; MP4 and WebM show more",
                        kMostGifRate, timing.fps));
    if (request.kind != ExportKind::Frames && timing.fps > kMostExportRate)
        request.refuse(
            fmt::format("a video shows at most {} frames a second, not {:.4g}", kMostExportRate, timing.fps));
    const ivec2 size = task.size();
    const int most = request.pixelArt
                         ? kMostSheetCells
                         : int(std::min<double>(kMostVideoPixels / size.x / size.y, kMostExportFrames));
    if (timing.frames > most)
        request.refuse(
            fmt::format("the limit is {} frames of {}x{}, not {}", most, size.x, size.y, timing.frames));
    return timing;
}

std::string describe(const Timing& timing, ivec2 size) {
    std::string text = fmt::format("{} frames of {}x{}, {:.2f} s at {:.4g} a second", timing.frames, size.x,
                                   size.y, timing.seconds(), timing.fps);
    if (timing.plays != 1) text += fmt::format(" (the move plays {:.3g} times)", timing.plays);
    return text;
}

}  // namespace fieldwalk

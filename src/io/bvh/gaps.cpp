#include "bvh/gaps.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"

namespace fieldwalk {
namespace {

constexpr double kLongestGap = 0.5;  ///< seconds

/// Returns how many values it filled.
int bridgeGap(Clip& clip, const ClipJoint& joint, int channel, GappedFrame first) {
    const auto at = [&](int frame) -> float& {
        return clip.values[std::size_t(frame) * clip.columnCount + joint.firstColumn + channel];
    };
    const int begin = first.frame;
    int end = begin;
    while (end < clip.frameCount && std::isnan(at(end))) end++;
    const int count = end - begin;
    if (count == clip.frameCount || (count > 1 && count * clip.frameSeconds > kLongestGap))
        throw InputError(
            fmt::format("{}:{}: {} has no number for {} of the {} frames; at most {} s is bridged",
                        clip.source, first.line, joint.name, count, clip.frameCount, kLongestGap));
    const float before = at(begin > 0 ? begin - 1 : end);
    float change = at(end < clip.frameCount ? end : begin - 1) - before;
    if (joint.channels[channel].kind == Channel::Kind::Rotation) change = std::remainder(change, 360.0f);
    for (int frame = begin; frame < end; frame++)
        at(frame) = before + change * float(frame - begin + 1) / float(count + 1);
    return count;
}

}  // namespace

void bridgeGaps(Clip& clip, std::span<const GappedFrame> gapped) {
    if (gapped.empty()) return;
    std::size_t filled = 0;
    for (const GappedFrame frame : gapped)
        for (const ClipJoint& joint : clip.joints)
            for (int channel = 0; channel < std::ssize(joint.channels); channel++)
                if (std::isnan(clip.frame(frame.frame)[joint.firstColumn + channel]))
                    filled += bridgeGap(clip, joint, channel, frame);
    clip.notes.push_back(
        fmt::format("{}:{}: {} nan or infinite, and bridged from the frames either side", clip.source,
                    gapped.front().line,
                    filled == 1 ? "a value is" : fmt::format("from here on, {} values are", filled)));
}

}  // namespace fieldwalk

#pragma once

#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk::test {

/// The default figure playing a 120 Hz capture of its own walk, straight ahead for `seconds`.
inline std::shared_ptr<const Actor> longClipActor(double seconds) {
    const Actor walker({});
    Clip clip = parseBvh(formatBvh(walker, {.rootMotion = true}), "walk.bvh");
    const std::vector<float> stride = clip.values;
    const auto& channels = clip.joints[0].channels;
    const auto forward = std::ranges::find(channels, Channel{Channel::Kind::Position, 2}) - channels.begin();
    const int strideFrames = clip.frameCount;
    for (int done = 1; clip.frameCount * clip.frameSeconds < seconds; done++) {
        clip.values.insert(clip.values.end(), stride.begin(), stride.end());
        for (int i = 0; i < strideFrames; i++, clip.frameCount++)
            clip.values[std::ptrdiff_t(clip.frameCount) * clip.columnCount + forward] +=
                float(done) * walker.strideLength();
    }
    return std::make_shared<const Actor>(
        ActorSettings{.clip = std::make_shared<const Clip>(std::move(clip))});
}

}  // namespace fieldwalk::test

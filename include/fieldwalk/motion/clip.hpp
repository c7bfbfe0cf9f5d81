// A motion capture as its file gives it: any skeleton, in the file's own axes and units.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

struct Capture;
struct StagedTake;

/// One column of the frames.
struct Channel {
    /// A position replaces that part of the offset. Rotations are degrees, and the first is outermost.
    enum class Kind : std::uint8_t { Position, Rotation, Scale };

    Kind kind;
    std::uint8_t axis;  ///< 0, 1 or 2 for X, Y or Z

    bool operator==(const Channel&) const = default;
};

/// Three positions, then three rotations about these axes.
inline std::vector<Channel> placeAndTurnChannels(const std::array<int, 3>& order) {
    std::vector<Channel> channels;
    for (const int axis : {0, 1, 2}) channels.push_back({Channel::Kind::Position, std::uint8_t(axis)});
    for (const int axis : order) channels.push_back({Channel::Kind::Rotation, std::uint8_t(axis)});
    return channels;
}

struct ClipJoint {
    std::string name;  ///< printable, and unique in the clip
    int parent = -1;
    vec3 offset{0};
    std::vector<Channel> channels;
    int firstColumn = 0;
    bool isEndSite = false;
    int line = 0;  ///< in the file, for messages; 0 in a binary one
};

/// The clip's latest analysis, kept so that a change of proportions need not repeat it.
struct CaptureCache {
    std::mutex mutex;
    std::shared_ptr<const Capture> capture;
    std::shared_ptr<const StagedTake> staged;
};

struct Clip {
    std::string source;             ///< the file's name, for messages
    std::vector<ClipJoint> joints;  ///< parents first
    int columnCount = 0;
    int frameCount = 0;  ///< at least 1
    double frameSeconds = 0;
    std::vector<float> values;            ///< frame by frame
    bool statesYUp = false;               ///< as glTF does; BVH says nothing
    std::string animation;                ///< its name, in a file that holds several
    std::string askedFor;                 ///< the name that it was chosen by
    std::vector<std::string> animations;  ///< every name in such a file
    std::vector<std::string> notes;       ///< what was mended in reading it; each names the file
    std::unique_ptr<CaptureCache> cache = std::make_unique<CaptureCache>();

    /// The length of the character's name, where every joint's starts with it, as in "mixamorig:Hips".
    std::size_t namePrefixLength() const {
        std::string_view prefix = joints.front().name;
        for (const ClipJoint& joint : joints)
            prefix = {prefix.begin(), std::ranges::mismatch(prefix, joint.name).in1};
        return prefix.find_last_of(":_ |.") + 1;
    }

    /// The file, and the joint's line where it has one.
    std::string placeOf(int joint) const {
        return joints[joint].line > 0 ? source + ':' + std::to_string(joints[joint].line) : source;
    }

    /// A single frame lasts one frame time.
    double seconds() const { return std::max(frameCount - 1, 1) * frameSeconds; }

    std::span<const float> frame(int index) const {
        return std::span(values).subspan(std::size_t(index) * columnCount, columnCount);
    }
};

}  // namespace fieldwalk

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "bvh/gaps.hpp"
#include "bvh/scanner.hpp"
#include "clip_names.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/bvh_reader.hpp"

namespace fieldwalk {
namespace {

constexpr int kMostChannels = 9;                             ///< on one joint: position, rotation and scale
constexpr double kShortestFrame = 1e-4, kLongestFrame = 10;  ///< seconds
constexpr double kStillFrameSeconds = 1.0 / 30;              ///< for a single pose that gives its time as 0

int readCount(BvhScanner& in, std::string_view what, int most) {
    const double count = in.number(fmt::format("the number of {}", what));
    if (count < 0 || count != std::floor(count))
        in.fail(fmt::format("{} is not a number of {}", count, what));
    if (count > most) in.fail(fmt::format("{:.0f} {} are more than the limit of {}", count, what, most));
    return int(count);
}

Channel readChannel(BvhScanner& in) {
    constexpr std::array<std::string_view, 3> kKindNames{"position", "rotation", "scale"};
    const std::string word = lowerCase(in.peekWord());
    for (std::size_t kind = 0; kind < kKindNames.size(); kind++) {
        if (word.empty() || word[0] < 'x' || word[0] > 'z' || word.substr(1) != kKindNames[kind]) continue;
        in.skipWord();
        return {Channel::Kind(kind), std::uint8_t(word[0] - 'x')};
    }
    in.failWanting("a channel such as Xposition or Zrotation");
}

void readChannels(BvhScanner& in, Clip& clip, ClipJoint& joint) {
    if (!joint.channels.empty()) in.fail(fmt::format("{} has a second CHANNELS line", joint.name));
    const int count = readCount(in, "channels", kMostChannels);
    for (int i = 0; i < count; i++) joint.channels.push_back(readChannel(in));
    joint.firstColumn = clip.columnCount;
    clip.columnCount += count;
}

/// Reads a block and those within it, starting after its keyword.
void readJoint(BvhScanner& in, Clip& clip, int parent, bool isEndSite, int depth) {
    if (depth > kDeepestClipNesting)
        in.fail(fmt::format("joints are nested deeper than the limit of {}", kDeepestClipNesting));
    const int index = int(clip.joints.size());
    if (index == kMostClipJoints) in.fail(fmt::format("more joints than the limit of {}", kMostClipJoints));
    clip.joints.push_back({.name = in.name(), .parent = parent, .isEndSite = isEndSite, .line = in.line()});
    if (isEndSite) clip.joints[index].name = clip.joints[parent].name + " end";
    in.expect("{", "{");
    while (!in.accept("}")) {
        if (in.accept("offset")) {
            for (int axis = 0; axis < 3; axis++)
                clip.joints[index].offset[axis] = float(in.number("three numbers after OFFSET"));
        } else if (in.accept("channels")) {
            readChannels(in, clip, clip.joints[index]);
        } else if (in.accept("joint")) {
            readJoint(in, clip, index, false, depth + 1);
        } else if (in.accept("end") || in.accept("endsite")) {
            readJoint(in, clip, index, true, depth + 1);
        } else {
            in.failWanting(fmt::format("OFFSET, CHANNELS, JOINT, End Site or the }} that closes {}",
                                       clip.joints[index].name));
        }
    }
}

void readHierarchy(BvhScanner& in, Clip& clip) {
    if (!in.findWord()) in.fail("not a BVH file: it is empty");
    if (!in.accept("hierarchy"))
        in.fail("not a BVH file: it does not start with HIERARCHY in ASCII or UTF-8");
    in.expect("root", "ROOT");
    do readJoint(in, clip, -1, false, 1);
    while (in.accept("root"));
    makeJointNamesUnique(clip.joints);
}

/// A frame may be wrapped over several lines, but it ends where a line does.
void readFrame(BvhScanner& in, Clip& clip) {
    const int firstLine = in.line(), wanted = clip.columnCount;
    const int onFirstLine = in.numbersOnLine(clip.values, wanted + 1);
    int count = onFirstLine;
    while (count < wanted && in.findWord()) count += in.numbersOnLine(clip.values, wanted + 1 - count);
    if (count < wanted)
        in.failAt(firstLine,
                  fmt::format("the file is cut short: its last frame has {} of {} values", count, wanted));
    if (onFirstLine > wanted)
        in.failAt(firstLine, fmt::format("this frame has more values than the {} channels", wanted));
    if (count > wanted)
        in.failAt(firstLine, fmt::format("this frame has {} values for {} channels", onFirstLine, wanted));
    clip.frameCount++;
}

/// Appends frames until the text ends.
void readFramesInOrder(BvhScanner& in, Clip& clip, std::vector<GappedFrame>& gapped) {
    while (in.findWord()) {
        if (clip.frameCount > kMostClipFrames)
            in.fail(fmt::format("more frames than the limit of {}", kMostClipFrames));
        const GappedFrame frame{clip.frameCount, in.line()};
        const std::size_t missing = in.missingCount();
        readFrame(in, clip);
        if (in.missingCount() > missing) gapped.push_back(frame);
    }
}

/// A stretch of the file that was read by itself, with its frames and lines counted from its own start.
struct FramePiece {
    Clip clip;
    std::vector<GappedFrame> gapped;
    std::optional<BvhScanner> read;  ///< at its end; nothing after a fault, or a frame that runs on
};

/// Reads on every core, as far as the first piece that cannot be read by itself. `in` is left there.
void readFramesInPieces(BvhScanner& in, Clip& clip, std::vector<GappedFrame>& gapped) {
    constexpr std::size_t kPieceBytes = 1 << 20, kPiecesAtOnce = 16;
    const std::vector<BvhScanner> texts = in.pieces(kPieceBytes);
    std::vector<FramePiece> pieces(kPiecesAtOnce);
    // The last is left for `in`, which reports a file's end on its last written line.
    for (std::size_t first = 0; first + 1 < texts.size(); first += kPiecesAtOnce) {
        const std::size_t count = std::min(kPiecesAtOnce, texts.size() - 1 - first);
        forEachInParallel(count, [&](std::size_t i) {
            // Copies, so that threads write to no memory that they share.
            BvhScanner text = texts[first + i];
            FramePiece piece{{.columnCount = clip.columnCount, .values = std::move(pieces[i].clip.values)}};
            piece.clip.values.clear();
            try {
                readFramesInOrder(text, piece.clip, piece.gapped);
                piece.read = std::move(text);
            } catch (const InputError&) {
                // Reading in order finds it again, if it is a fault, with the file's own line number.
            }
            pieces[i] = std::move(piece);
        });
        for (const FramePiece& piece : std::span(pieces).first(count)) {
            if (!piece.read || clip.frameCount + piece.clip.frameCount > kMostClipFrames) return;
            for (const GappedFrame own : piece.gapped)
                gapped.push_back({clip.frameCount + own.frame, in.line() + own.line - 1});
            clip.values.insert(clip.values.end(), piece.clip.values.begin(), piece.clip.values.end());
            clip.frameCount += piece.clip.frameCount;
            in.skipPast(*piece.read);
        }
    }
}

void readFrames(BvhScanner& in, Clip& clip, int declared) {
    // A value takes two bytes at least, so a header that lies cannot claim more than the file could fill.
    clip.values.reserve(std::min(std::size_t(declared + 1) * clip.columnCount, in.bytesLeft() / 2 + 1));
    std::vector<GappedFrame> gapped;
    readFramesInPieces(in, clip, gapped);
    readFramesInOrder(in, clip, gapped);
    if (clip.frameCount == 0 && declared == 0) in.fail("the file holds a skeleton but no frames");
    // Producers count either frames or the steps between them, so one too few is no sign of damage.
    if (clip.frameCount < std::max(declared - 1, 1))
        in.fail(
            fmt::format("the file is cut short: it ends after {} of {} frames", clip.frameCount, declared));
    bridgeGaps(clip, gapped);
}

void readMotion(BvhScanner& in, Clip& clip) {
    in.expect("motion", "MOTION");
    if (clip.columnCount == 0) in.fail("no joint has any channels");
    in.expect("frames", "Frames:");
    in.accept(":");
    const int declared = readCount(in, "frames", kMostClipFrames);
    if (!in.accept("frametime")) {
        in.expect("frame", "Frame Time:");
        in.expect("time", "Frame Time:");
    }
    in.accept(":");
    clip.frameSeconds = in.number("the frame time in seconds");
    if (in.bytesLeft() == 0) in.failWanting("the frames");
    if (clip.frameSeconds == 0 && declared <= 1) clip.frameSeconds = kStillFrameSeconds;
    if (clip.frameSeconds < kShortestFrame || clip.frameSeconds > kLongestFrame)
        in.fail(fmt::format("the frame time must be from {} to {} seconds, not {}", kShortestFrame,
                            kLongestFrame, clip.frameSeconds));
    readFrames(in, clip, declared);
}

/// A few exporters write positions as shifts from the offsets. Taken as usual, they would fold the skeleton
/// into a point, which nobody means.
void resolveShiftedPositions(Clip& clip) {
    constexpr std::size_t kLeastColumns = 12;
    constexpr float kFolded = 0.1f;
    std::vector<std::pair<int, float>> columns;
    float written = 0, atRest = 0;
    for (const ClipJoint& joint : clip.joints)
        for (int i = 0; joint.parent >= 0 && i < std::ssize(joint.channels); i++) {
            if (joint.channels[i].kind != Channel::Kind::Position) continue;
            columns.emplace_back(joint.firstColumn + i, joint.offset[joint.channels[i].axis]);
            written += std::abs(clip.values[columns.back().first]);
            atRest += std::abs(columns.back().second);
        }
    if (columns.size() < kLeastColumns || written >= kFolded * atRest) return;
    for (std::size_t row = 0; row < clip.values.size(); row += clip.columnCount)
        for (const auto& [column, offset] : columns) clip.values[row + column] += offset;
}

}  // namespace

Clip parseBvh(std::string_view text, std::string source) {
    BvhScanner in(text, source);
    Clip clip{.source = std::move(source)};
    readHierarchy(in, clip);
    readMotion(in, clip);
    resolveShiftedPositions(clip);
    return clip;
}

}  // namespace fieldwalk

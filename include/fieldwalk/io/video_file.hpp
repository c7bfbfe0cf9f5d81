// GIF, and MP4 and WebM by piping frames to ffmpeg. Memory does not grow with length.
#pragma once

#include <functional>

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {

enum class VideoFormat { Gif, Mp4, Webm };

/// A GIF times its frames in hundredths of a second, and players slow down one that lasts less than two.
inline constexpr double kMostGifRate = 50;

struct VideoSpec {
    VideoFormat format = VideoFormat::Mp4;
    ivec2 size{0};  ///< even for MP4
    int frames = 1;
    double seconds = 1;  ///< all of the frames together
    bool transparent = false;
    /// For a GIF: this many pictures are added before the frames, only to choose the palette from.
    int paletteSamples = 0;
    bool dithered = true;
};

class VideoEncoder;

class VideoWriter {
public:
    /// `whileWaiting` is called often while ffmpeg is busy. It may throw, to cancel.
    VideoWriter(const std::filesystem::path& path, const VideoSpec& spec, std::function<void()> whileWaiting);
    ~VideoWriter();

    void add(const Image& frame);
    /// Until this returns, the destination is untouched.
    void finish();

private:
    PendingFile file_;
    std::unique_ptr<VideoEncoder> encoder_;  ///< after the file, so that it is stopped first
};

}  // namespace fieldwalk

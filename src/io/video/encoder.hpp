#pragma once

#include "fieldwalk/io/video_file.hpp"

namespace fieldwalk {

/// Fills a pending file, which must outlive it.
class VideoEncoder {
public:
    virtual ~VideoEncoder() = default;
    virtual void add(const Image& frame) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<VideoEncoder> gifEncoder(PendingFile& file, const VideoSpec& spec);
/// For MP4 and WebM, by whatever the system has. `path` is for messages.
std::unique_ptr<VideoEncoder> systemEncoder(PendingFile& file, const std::filesystem::path& path,
                                            const VideoSpec& spec, std::function<void()> whileWaiting);

}  // namespace fieldwalk

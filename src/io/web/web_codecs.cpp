// A browser's encoder works only while no C++ is running. So the frames wait with the host, as PNG, and are
// encoded in place of the file when that is downloaded.
#include "fieldwalk/io/browser.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "video/encoder.hpp"

namespace fieldwalk {
namespace {

class WebCodecs : public VideoEncoder {
public:
    explicit WebCodecs(const VideoSpec& spec) : spec_(spec) {}

    void add(const Image& frame) override { callHost("addVideoFrame", lent(encodePng(frame))); }
    void finish() override {
        callHost("finishVideo", spec_.format == VideoFormat::Mp4 ? ".mp4" : ".webm", spec_.size.x,
                 spec_.size.y, spec_.seconds);
    }

private:
    VideoSpec spec_;
};

}  // namespace

std::unique_ptr<VideoEncoder> systemEncoder(PendingFile& /*file*/, const std::filesystem::path& /*path*/,
                                            const VideoSpec& spec, std::function<void()> /*whileWaiting*/) {
    return std::make_unique<WebCodecs>(spec);
}

}  // namespace fieldwalk

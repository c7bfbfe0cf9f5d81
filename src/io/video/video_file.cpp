#include "video/encoder.hpp"

namespace fieldwalk {

VideoWriter::VideoWriter(const std::filesystem::path& path, const VideoSpec& spec,
                         std::function<void()> whileWaiting)
    : file_(path),
      encoder_(spec.format == VideoFormat::Gif ? gifEncoder(file_, spec)
                                               : systemEncoder(file_, path, spec, std::move(whileWaiting))) {}

VideoWriter::~VideoWriter() = default;

void VideoWriter::add(const Image& frame) { encoder_->add(frame); }

void VideoWriter::finish() {
    encoder_->finish();
    file_.commit();
}

}  // namespace fieldwalk

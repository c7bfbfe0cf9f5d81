#include "batches.hpp"

#include <utility>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk {

Batches::~Batches() {
    if (lastLot_) glDeleteSync(lastLot_);
}

void Batches::handOver() {
    static const bool kIsLlvmpipe = shaderDialect() == Dialect::Llvmpipe;
    constexpr GLuint64 kPatience = 10'000'000'000;  // nanoseconds
    draw();
    GLsync before =
        kIsLlvmpipe ? std::exchange(lastLot_, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) : nullptr;
    glFlush();
    // It holds a kilobyte or two for each quad until that is drawn, so it must not fall far behind.
    if (!before) return;
    glClientWaitSync(before, 0, kPatience);
    glDeleteSync(before);
}

void Batches::addBytes(const LinkedProgram& program, std::span<const std::byte> bytes, int count,
                       int length) {
    constexpr std::size_t kAlignment = 256;  // the coarsest that a driver may ask of a buffer's range
    constexpr int kQuadsInLot = 1000;
    if (queued_ >= kQuadsInLot) handOver();
    queued_ += count;
    if (batches_.empty() || batches_.back().program != &program || batches_.back().count + count > length) {
        bytes_.resize((bytes_.size() + kAlignment - 1) / kAlignment * kAlignment);
        batches_.push_back({&program, bytes_.size(), 0});
    }
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
    batches_.back().count += count;
}

void Batches::drawOver(const Cover& cover, const LinkedProgram& program) {
    cover.listRectangles(rectangles_);
    addAll(program, rectangles_, gpu::kRectanglesInBatch);
    draw();
}

void Batches::draw() {
    if (batches_.empty()) return;
    bytes_.resize(batches_.back().offset + UniformBuffer::kLargestBlock);
    buffer_.upload(bytes_.data(), bytes_.size());
    for (const Batch& batch : batches_) {
        buffer_.bindRange(batch.offset, UniformBuffer::kLargestBlock);
        batch.program->drawQuads(batch.count);
    }
    batches_.clear();
    bytes_.clear();
    queued_ = 0;
}

}  // namespace fieldwalk

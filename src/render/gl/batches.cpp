#include "batches.hpp"

#include <utility>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

/// llvmpipe sorts quads into tiles on the calling thread, and holds a kilobyte or two for each until it is
/// flushed. Handing them over in lots keeps its other threads busy, and its memory small.
class Pacer {
public:
    Pacer() = default;
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;
    ~Pacer() {
        if (lastLot_) glDeleteSync(lastLot_);
    }

    void add(int quads) {
        static const bool kIsNeeded = shaderDialect() == Dialect::Llvmpipe;
        constexpr int kQuadsInLot = 1000;
        constexpr GLuint64 kPatience = 10'000'000'000;  // nanoseconds
        if (!kIsNeeded || (inLot_ += quads) < kQuadsInLot) return;
        inLot_ = 0;
        GLsync before = std::exchange(lastLot_, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
        glFlush();
        if (!before) return;
        glClientWaitSync(before, 0, kPatience);
        glDeleteSync(before);
    }

private:
    int inLot_ = 0;
    GLsync lastLot_ = nullptr;
};

}  // namespace

void Batches::addBytes(const LinkedProgram& program, std::span<const std::byte> bytes, int count,
                       int length) {
    constexpr std::size_t kAlignment = 256;  // the coarsest that a driver may ask of a buffer's range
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
    Pacer pacer;
    for (const Batch& batch : batches_) {
        pacer.add(batch.count);
        buffer_.bindRange(batch.offset, UniformBuffer::kLargestBlock);
        batch.program->drawQuads(batch.count);
    }
    batches_.clear();
    bytes_.clear();
}

}  // namespace fieldwalk

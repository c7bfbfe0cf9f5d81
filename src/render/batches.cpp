#include "batches.hpp"

namespace fieldwalk {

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
}

}  // namespace fieldwalk

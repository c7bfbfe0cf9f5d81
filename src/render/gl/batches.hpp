// Draws one quad for each of any number of items, which the shaders see a block's worth at a time.
#pragma once

#include <algorithm>
#include <span>

#include "frame/cover.hpp"
#include "frame/uniforms.hpp"
#include "gl_objects.hpp"
#include "programs.hpp"

namespace fieldwalk {

class Batches {
public:
    Batches() = default;
    Batches(const Batches&) = delete;
    Batches& operator=(const Batches&) = delete;
    ~Batches();

    /// Queues an item, and may draw those before it. `length` is that of the array in the program's block
    /// `Batch`.
    template <typename Item>
    void add(const LinkedProgram& program, const Item& item, int length) {
        addAll(program, std::span(&item, 1), length);
    }
    template <typename Items>
    void addAll(const LinkedProgram& program, const Items& items, int length) {
        for (std::size_t first = 0; first < items.size(); first += length) {
            const std::span some(items.data() + first, std::min<std::size_t>(items.size() - first, length));
            addBytes(program, std::as_bytes(some), int(some.size()), length);
        }
    }
    /// Draws what is queued, in order.
    void draw();
    /// Draws the rectangles that the cover lists, with a program of cover.vert.
    void drawOver(const Cover& cover, const LinkedProgram& program);

private:
    struct Batch {
        const LinkedProgram* program;
        std::size_t offset;
        int count;
    };

    void addBytes(const LinkedProgram& program, std::span<const std::byte> bytes, int count, int length);
    /// Lets the driver start on a lot while the next is copied.
    void handOver();

    int queued_ = 0;  ///< quads
    GLsync lastLot_ = nullptr;
    std::vector<Batch> batches_;
    std::vector<std::byte> bytes_;
    std::vector<Tile> rectangles_;
    UniformBuffer buffer_{gpu::kBatchBinding};
};

}  // namespace fieldwalk

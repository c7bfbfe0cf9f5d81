#include "cover.hpp"

#include <algorithm>
#include <bit>

namespace fieldwalk {
namespace {

constexpr int kBlock = 4;  ///< pixels a side that llvmpipe shades together

/// From the first to the last, both included.
std::uint64_t bitsBetween(int first, int last) {
    return (std::uint64_t(2) << last) - (std::uint64_t(1) << first);
}

/// Calls `take` with the first bit and the length of each run of ones.
template <typename Take>
void forEachRun(std::uint64_t bits, Take take) {
    while (bits != 0) {
        const int first = std::countr_zero(bits), count = std::countr_one(bits >> first);
        bits &= ~bitsBetween(first, first + count - 1);
        take(first, count);
    }
}

}  // namespace

Cover::Cover(ivec2 tileSize)
    : tileSize_(tileSize), cell_(((tileSize - 1) / (kBlock * ivec2(kColumns, kRows)) + 1) * kBlock) {}

void Cover::add(Tile area) {
    const ivec2 low = glm::max(area.origin, 0), high = glm::min(area.origin + area.size, tileSize_);
    if (low.x >= high.x || low.y >= high.y) return;
    const ivec2 first = low / cell_, last = (high - 1) / cell_;
    for (int row = first.y; row <= last.y; row++) rows_[row] |= bitsBetween(first.x, last.x);
}

void Cover::add(const Cover& other) {
    for (int row = 0; row < kRows; row++) rows_[row] |= other.rows_[row];
}

Cover Cover::coarser(float scale, int shift) const {
    Cover other(ivec2(vec2(tileSize_) / scale) + shift);
    for (int row = 0; row < kRows; row++)
        forEachRun(rows_[row], [&](int first, int count) {
            other.add({vec2(ivec2(first, row) * cell_) / scale,
                       ivec2(vec2(ivec2(count, 1) * cell_) / scale) + shift + 1});
        });
    return other;
}

void Cover::listRectangles(std::vector<Tile>& found) const {
    found.clear();
    found.reserve(kRows * kColumns / 2);
    std::array<std::size_t, kColumns> begunAt{};  // by column: the last rectangle that began there
    for (int row = 0; row < kRows; row++) {
        forEachRun(rows_[row], [&](int first, int count) {
            const Tile run{ivec2(first, row) * cell_, ivec2(count, 1) * cell_};
            Tile* below = begunAt[first] < found.size() ? &found[begunAt[first]] : nullptr;
            if (below && below->origin + ivec2(0, below->size.y) == run.origin &&
                below->size.x == run.size.x) {
                below->size.y += run.size.y;
            } else {
                begunAt[first] = found.size();
                found.push_back(run);
            }
        });
    }
}

}  // namespace fieldwalk

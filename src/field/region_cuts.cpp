#include <algorithm>
#include <map>

#include "fieldwalk/field/skin.hpp"

namespace fieldwalk {
namespace {

constexpr int kBisections = 8;
constexpr float kLeastCutShare = 0.02f;

class Cutter {
public:
    Cutter(Mesh& mesh, std::span<const Cone> cones, float width) : mesh_(mesh), cones_(cones), width_(width) {
        for (const vec3 position : mesh.positions) regions_.push_back(regionAt(cones, position));
    }

    void add(Triangle corners) {
        const auto same = [&](int a, int b) { return regions_[corners[a]] == regions_[corners[b]]; };
        if (same(0, 1) && same(1, 2)) return mesh_.triangles.push_back(corners);
        for (int turn = 0; turn < 3 && !same(1, 2); turn++) corners = {corners.y, corners.z, corners.x};
        const std::uint32_t a = corners.x, b = corners.y, c = corners.z;
        const std::uint32_t ab = cut(a, b), ba = cut(b, a), ac = cut(a, c), ca = cut(c, a);
        mesh_.triangles.emplace_back(a, ab, ac);
        mesh_.addQuad(ab, ba, ca, ac);
        if (same(1, 2)) return mesh_.addQuad(ba, b, c, ca);
        const std::uint32_t bc = cut(b, c), cb = cut(c, b);
        mesh_.triangles.emplace_back(b, bc, ba);
        mesh_.triangles.emplace_back(c, ca, cb);
        mesh_.addQuad(ba, bc, cb, ca);
    }

    std::vector<Swatch> takeRegions() { return std::move(regions_); }

private:
    /// The vertex on the edge at which the region of `from` ends.
    std::uint32_t cut(std::uint32_t from, std::uint32_t to) {
        const auto [entry, isNew] = cuts_.try_emplace({from, to});
        if (!isNew) return entry->second;
        const float border = from < to ? borderShare(from, to) : 1 - borderShare(to, from);
        const vec3 start = mesh_.positions[from], end = mesh_.positions[to];
        const float share = std::max(border - width_ / 2 / glm::distance(start, end), border / 2);
        const vec3 normal = glm::mix(mesh_.normals[from], mesh_.normals[to], share);
        regions_.push_back(regions_[from]);
        return entry->second = mesh_.addVertex(glm::mix(start, end, share), directionOr(normal, kUp));
    }

    float borderShare(std::uint32_t from, std::uint32_t to) const {
        vec2 bracket(kLeastCutShare, 1 - kLeastCutShare);
        const auto middle = [&] { return (bracket[0] + bracket[1]) / 2; };
        for (int step = 0; step < kBisections; step++) {
            const vec3 p = glm::mix(mesh_.positions[from], mesh_.positions[to], middle());
            bracket[regionAt(cones_, p) == regions_[from] ? 0 : 1] = middle();
        }
        return middle();
    }

    Mesh& mesh_;
    std::span<const Cone> cones_;
    float width_;
    std::vector<Swatch> regions_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> cuts_;
};

}  // namespace

std::vector<Swatch> cutAlongRegions(Mesh& mesh, std::span<const Cone> cones, float width) {
    std::vector<Triangle> whole;
    whole.swap(mesh.triangles);
    Cutter cutter(mesh, cones, width);
    for (const Triangle& triangle : whole) cutter.add(triangle);
    return cutter.takeRegions();
}

}  // namespace fieldwalk

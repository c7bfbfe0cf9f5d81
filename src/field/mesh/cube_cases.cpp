#include "cube_cases.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace fieldwalk {
namespace {

/// Where the surface crosses a face of the cube.
struct Segment {
    CubeEdge from, to;
};

CubeEdge edgeBetween(int a, int b) { return {a & b, std::countr_zero(unsigned(a ^ b))}; }

/// Anticlockwise, seen from outside the cube.
std::array<int, 4> cornersOfFace(int axis, int side) {
    const int base = side << axis, u = 1 << (axis + 1) % 3, v = 1 << (axis + 2) % 3;
    if (side == 1) return {base, base | u, base | u | v, base | v};
    return {base, base | v, base | u | v, base | u};
}

/// Cuts off each run of outside corners on each face, so that a slanting sheet one point thick has no holes.
/// That depends on the face alone, so neighbours agree.
std::vector<Segment> segmentsOf(int insideCorners) {
    std::vector<Segment> segments;
    for (int face = 0; face < 6; face++) {
        const std::array<int, 4> corners = cornersOfFace(face / 2, face % 2);
        const auto inside = [&](int i) { return (insideCorners >> corners[i % 4] & 1) != 0; };
        const auto edgeAfter = [&](int i) { return edgeBetween(corners[i % 4], corners[(i + 1) % 4]); };
        for (int exit = 0; exit < 4; exit++) {
            if (!inside(exit) || inside(exit + 1)) continue;
            int entry = exit + 1;
            while (!inside(entry + 1)) entry++;
            segments.push_back({edgeAfter(entry), edgeAfter(exit)});
        }
    }
    return segments;
}

std::vector<CubeEdge> takeLoop(std::vector<Segment>& segments) {
    std::vector<CubeEdge> loop;
    for (auto next = segments.begin(); next != segments.end();) {
        loop.push_back(next->to);
        segments.erase(next);
        next = std::ranges::find(segments, loop.back(), &Segment::from);
    }
    return loop;
}

bool shareAFace(CubeEdge a, CubeEdge b) {
    return (~(a.corner ^ b.corner) & ~(1 << a.axis) & ~(1 << b.axis) & (kCubeCorners - 1)) != 0;
}

/// The fan may lay no diagonal in a face: the next cube could lay the same one, for four triangles an edge.
void addFan(std::vector<CubeEdge> loop, CubeTriangles& triangles) {
    for (std::size_t tried = 0; tried < loop.size(); tried++) {
        std::rotate(loop.begin(), loop.begin() + 1, loop.end());
        if (std::any_of(loop.begin() + 2, loop.end() - 1,
                        [&](CubeEdge far) { return shareAFace(loop[0], far); }))
            continue;
        for (std::size_t i = 2; i < loop.size(); i++) triangles.push_back({loop[0], loop[i - 1], loop[i]});
        return;
    }
    throw std::logic_error("a cube case has no fan");
}

}  // namespace

const CubeCases& cubeCases() {
    static const CubeCases kCases = [] {
        CubeCases cases;
        for (int inside = 0; inside < std::ssize(cases); inside++)
            for (std::vector<Segment> segments = segmentsOf(inside); !segments.empty();)
                addFan(takeLoop(segments), cases[inside]);
        return cases;
    }();
    return kCases;
}

}  // namespace fieldwalk

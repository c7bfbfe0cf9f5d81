#include "fieldwalk/io/mesh_file.hpp"

#include <bit>

#include <fmt/compile.h>
#include <fmt/format.h>

namespace fieldwalk {
namespace {

constexpr std::size_t kStlHeaderBytes = 80, kStlFacetBytes = 50;
constexpr std::size_t kLongestObjLine = 96, kObjBytesPerTriangle = 80;
constexpr float kMillimetres = 1000;

template <typename T>
void appendBytes(std::string& bytes, const T& value) {
    static_assert(std::endian::native == std::endian::little);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

vec3 toPrinter(vec3 p) { return vec3(p.x, -p.z, p.y) * kMillimetres; }

/// Each line is formatted on the stack, which is several times quicker than growing the text by pieces.
template <typename Format, typename... Values>
void appendLine(std::string& text, const Format& format, Values... values) {
    std::array<char, kLongestObjLine> line;
    text.append(line.data(), fmt::format_to(line.data(), format, values...));
}

/// Four decimals are plenty for a normal, and keep the file short.
vec3 rounded(vec3 normal) { return vec3(glm::ivec3(normal * 1e4f + 0.5f * glm::sign(normal))) / 1e4f; }

}  // namespace

std::uint32_t countTriangles(std::span<const Shell> shells) {
    std::uint32_t count = 0;
    for (const Shell& shell : shells) count += shell.mesh.triangles.size();
    return count;
}

std::string encodeStl(const Mesh& mesh) {
    std::string bytes = "fieldwalk: millimetres, Z up";
    bytes.resize(kStlHeaderBytes);
    appendBytes(bytes, std::uint32_t(mesh.triangles.size()));
    bytes.reserve(bytes.size() + mesh.triangles.size() * kStlFacetBytes);
    for (const Triangle& triangle : mesh.triangles) {
        const auto corner = [&](int i) { return toPrinter(mesh.positions[triangle[i]]); };
        const vec3 a = corner(0), b = corner(1), c = corner(2);
        const glm::dvec3 cross = glm::cross(glm::dvec3(b - a), glm::dvec3(c - a));
        const vec3 normal(cross / std::max(glm::length(cross), 1e-300));
        appendBytes(bytes, std::array{normal, a, b, c});
        appendBytes(bytes, std::uint16_t(0));
    }
    return bytes;
}

std::string encodeObj(std::span<const Shell> shells) {
    std::string text = "# fieldwalk: metres, Y up\n";
    text.reserve(countTriangles(shells) * kObjBytesPerTriangle);
    std::uint32_t firstVertex = 1, firstNormal = 1;
    for (const Shell& shell : shells) {
        text += fmt::format("o {}\ns 1\n", shell.name);
        for (const vec3 p : shell.mesh.positions)
            appendLine(text, FMT_COMPILE("v {} {} {}\n"), p.x, p.y, p.z);
        for (const vec3 normal : shell.shading.normals) {
            const vec3 n = rounded(normal);
            appendLine(text, FMT_COMPILE("vn {} {} {}\n"), n.x, n.y, n.z);
        }
        for (std::size_t i = 0; i < shell.mesh.triangles.size(); i++) {
            const Triangle v = shell.mesh.triangles[i] + firstVertex,
                           n = shell.shading.corners[i] + firstNormal;
            appendLine(text, FMT_COMPILE("f {}//{} {}//{} {}//{}\n"), v.x, n.x, v.y, n.y, v.z, n.z);
        }
        firstVertex += shell.mesh.positions.size();
        firstNormal += shell.shading.normals.size();
    }
    return text;
}

}  // namespace fieldwalk

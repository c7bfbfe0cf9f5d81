#include "fieldwalk/io/mesh_file.hpp"

#include <bit>

#include <fmt/compile.h>
#include <fmt/format.h>

namespace fieldwalk {
namespace {

constexpr std::size_t kStlHeaderBytes = 80, kStlFacetBytes = 50;
constexpr float kMillimetres = 1000;

template <typename T>
void appendBytes(std::string& bytes, const T& value) {
    static_assert(std::endian::native == std::endian::little);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

vec3 toPrinter(vec3 p) { return vec3(p.x, -p.z, p.y) * kMillimetres; }

/// Four decimals are plenty for a normal, and keep the file short.
float rounded(float component) { return std::round(component * 1e4f) / 1e4f; }

}  // namespace

std::string encodeStl(std::span<const Shell> shells) {
    std::uint32_t count = 0;
    for (const Shell& shell : shells) count += shell.mesh.triangles.size();
    std::string bytes = "fieldwalk: millimetres, Z up";
    bytes.resize(kStlHeaderBytes);
    appendBytes(bytes, count);
    bytes.reserve(bytes.size() + count * kStlFacetBytes);
    for (const Shell& shell : shells)
        for (const Triangle& triangle : shell.mesh.triangles) {
            const auto corner = [&](int i) { return toPrinter(shell.mesh.positions[triangle[i]]); };
            const vec3 a = corner(0), b = corner(1), c = corner(2);
            const vec3 normal(glm::normalize(glm::cross(glm::dvec3(b - a), glm::dvec3(c - a))));
            appendBytes(bytes, std::array{normal, a, b, c});
            appendBytes(bytes, std::uint16_t(0));
        }
    return bytes;
}

std::string encodeObj(std::span<const Shell> shells) {
    fmt::memory_buffer text;
    const fmt::appender out(text);
    fmt::format_to(out, "# fieldwalk: metres, Y up\n");
    std::uint32_t firstVertex = 1;
    for (const Shell& shell : shells) {
        fmt::format_to(out, "o {}\ns 1\n", shell.name);
        for (const vec3 p : shell.mesh.positions)
            fmt::format_to(out, FMT_COMPILE("v {} {} {}\n"), p.x, p.y, p.z);
        for (const vec3 n : shell.mesh.normals)
            fmt::format_to(out, FMT_COMPILE("vn {} {} {}\n"), rounded(n.x), rounded(n.y), rounded(n.z));
        for (const Triangle& triangle : shell.mesh.triangles) {
            const Triangle v = triangle + firstVertex;
            fmt::format_to(out, FMT_COMPILE("f {}//{} {}//{} {}//{}\n"), v.x, v.x, v.y, v.y, v.z, v.z);
        }
        firstVertex += shell.mesh.positions.size();
    }
    return fmt::to_string(text);
}

}  // namespace fieldwalk

#include "fieldwalk/render/shape_source.hpp"

#include <fmt/format.h>

namespace fieldwalk {

std::string glslOf(float value) {
    std::string text = fmt::format("{}", value + 0.0f);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string glslOf(vec3 value) {
    return fmt::format("vec3({}, {}, {})", glslOf(value.x), glslOf(value.y), glslOf(value.z));
}

std::string glslOf(vec4 value) { return fmt::format("vec4({}, {})", glslOf(vec3(value)), glslOf(value.w)); }

std::string glslOf(const mat3& value) {
    return fmt::format("mat3({}, {}, {})", glslOf(value[0]), glslOf(value[1]), glslOf(value[2]));
}

std::string gaugeSource(const Shape& shape, std::string_view point) {
    // A quarter turn leaves rounding errors where the compiler could have dropped a product.
    mat3 axes = shape.axes;
    for (int i = 0; i < 3; i++)
        axes[i] = glm::mix(axes[i], glm::round(axes[i]),
                           glm::lessThan(glm::abs(axes[i] - glm::round(axes[i])), vec3(1e-6f)));
    const std::string offset = fmt::format("{} - {}", point, glslOf(shape.center));
    const std::string_view kind = kShapeKindNames[std::size_t(shape.kind)];
    const std::string size = glslOf(vec4(shape.size, shape.round));
    if (axes == mat3(1)) return fmt::format("{}Shape({}, {})", kind, offset, size);
    return fmt::format("turned({0}Shape(({1}) * {2}, {3}), {2})", kind, offset, glslOf(axes), size);
}

vec3 finishOf(Material material) {
    return {material == Material::Matte, material == Material::Metal, material == Material::Glow};
}

}  // namespace fieldwalk

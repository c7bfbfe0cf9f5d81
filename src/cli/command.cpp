#include "command.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/image.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::cli {
namespace {

std::optional<int> wholeNumber(std::string_view text, int least, int most) {
    const auto number = parseNumber(trimmed(text));
    if (!number || !(*number >= least && *number <= most) || *number != std::floor(*number))
        return std::nullopt;
    return int(*number);
}

}  // namespace

std::vector<Option> sceneOptions() {
    return {{"scene", "FILE.toml", "A scene file"},
            {"--preset", "NAME", "The preset to start from"},
            {"--set", "KEY=VALUE", "Change one setting; may be repeated"},
            {"--motion", "FILE.bvh", "Play a captured clip instead of the walk"}};
}

Option shaderOption() { return {"--shaders", "FOLDER", "Draw with the shaders in this folder"}; }

std::optional<std::string> Arguments::text(const std::string& name) const {
    const auto values = all(name);
    if (values.empty()) return std::nullopt;
    return values.back();
}

std::optional<double> Arguments::number(const std::string& name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    const auto value = parseNumber(trimmed(*given));
    if (!value || !std::isfinite(*value))
        throw InputError(fmt::format("{} must be a number, not \"{}\"", name, *given));
    return value;
}

std::optional<int> Arguments::count(const std::string& name, int least, int most) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (const auto value = wholeNumber(*given, least, most)) return value;
    throw InputError(
        fmt::format("{} must be a whole number from {} to {}, not \"{}\"", name, least, most, *given));
}

std::optional<ivec2> Arguments::size(const std::string& name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (const std::size_t cross = given->find_first_of("xX"); cross != std::string::npos) {
        const auto width = wholeNumber(given->substr(0, cross), 1, kLargestPicture);
        const auto height = wholeNumber(given->substr(cross + 1), 1, kLargestPicture);
        if (width && height) return ivec2(*width, *height);
    }
    throw InputError(
        fmt::format("{} must be WIDTHxHEIGHT, each from 1 to {}, not \"{}\"", name, kLargestPicture, *given));
}

Scene Arguments::scene() const {
    Scene result;
    if (const auto preset = text("--preset")) result = presetScene(*preset);
    const auto file = text("scene");
    if (file) result = readScene(*file, result);
    if (const auto motion = text("--motion")) result.motion.file = *motion;
    for (const std::string& assignment : all("--set")) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            throw InputError(fmt::format("--set needs KEY=VALUE, not \"{}\"", assignment));
        setFromText(result, assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    try {
        validate(result);
    } catch (const InputError& error) {
        if (!file) throw;
        throw InputError(fmt::format("{}{}: {}", *file, has("--set") ? " with --set" : "", error.what()));
    }
    return result;
}

ShaderLibrary Arguments::shaders() const {
    const auto folder = text("--shaders");
    return folder ? ShaderLibrary(*folder) : ShaderLibrary();
}

Animation Arguments::animation() const {
    const Scene chosen = scene();
    return Animation(chosen, loadClipOf(chosen));
}

}  // namespace fieldwalk::cli

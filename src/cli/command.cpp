#include "command.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/image.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::cli {
namespace {

std::optional<int> wholeNumber(std::string_view text, int least, int most) {
    const auto number = parseNumber(trimmed(text));
    if (!number || !(*number >= least && *number <= most) || *number != std::floor(*number))
        return std::nullopt;
    return int(*number);
}

std::pair<std::string, std::string> keyAndValue(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos)
        throw InputError(fmt::format("--set needs KEY=VALUE, not \"{}\"", assignment));
    return {assignment.substr(0, equals), assignment.substr(equals + 1)};
}

/// The clip that the command line itself names, in any of its three ways.
std::optional<std::string> givenClip(const Arguments& arguments) {
    std::optional<std::string> clip = arguments.text("--motion");
    if (const auto file = arguments.text("scene"); file && isClipFile(*file)) {
        if (clip) throw InputError(fmt::format("{} and --motion both name a clip; give one", *file));
        clip = file;
    }
    for (const std::string& assignment : arguments.all("--set"))
        if (const auto [key, value] = keyAndValue(assignment); findSetting(key).key == "motion.file")
            clip = value;
    return clip;
}

/// A saved scene holds every value, so it hides the preset under it.
void checkPresetShows(const std::string& name, const std::filesystem::path& file) {
    const Scene preset = presetScene(name), other = preset == Scene() ? presetScene("adult") : Scene();
    if (readScene(file, preset) == readScene(file, other))
        throw InputError(fmt::format(
            "--preset {} would change nothing, since {} sets all that it does; leave one out, or use --set",
            name, file.string()));
}

}  // namespace

std::vector<Option> sceneOptions() {
    return {{"scene", "FILE.toml", "A scene file, or a clip to play"},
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

std::filesystem::path Arguments::scenePath() const {
    const std::string file = text("scene").value_or("");
    return isClipFile(file) ? "" : file;
}

Scene Arguments::scene() const {
    Scene result;
    if (const auto preset = text("--preset")) result = presetScene(*preset);
    const std::filesystem::path file = scenePath();
    if (!file.empty()) result = readScene(file, result);
    if (const auto clip = givenClip(*this)) result.motion = withClipFile(result.motion, *clip);
    for (const std::string& assignment : all("--set")) {
        const auto [key, value] = keyAndValue(assignment);
        setFromText(result, key, value);
    }
    try {
        validate(result);
    } catch (const InputError& error) {
        if (file.empty()) throw;
        throw InputError(
            fmt::format("{}{}: {}", file.string(), has("--set") ? " with --set" : "", error.what()));
    }
    return result;
}

ShaderLibrary Arguments::shaders() const {
    const auto folder = text("--shaders");
    return folder ? ShaderLibrary(*folder) : ShaderLibrary();
}

Animation Arguments::animation(bool needsClip) const {
    const Scene chosen = scene();
    const std::filesystem::path file = scenePath();
    if (const auto preset = text("--preset"); preset && !file.empty()) checkPresetShows(*preset, file);
    std::shared_ptr<const Clip> clip;
    try {
        clip = loadClipOf(chosen);
    } catch (const InputError& error) {
        if (file.empty() || givenClip(*this)) throw;
        if (needsClip)
            throw InputError(
                fmt::format("{} cannot play its clip: {}. Name the clip with --motion FILE, or leave it out "
                            "with --set motion.file=",
                            file.string(), error.what()));
    }
    return Animation(chosen, clip);
}

}  // namespace fieldwalk::cli

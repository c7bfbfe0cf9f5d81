#include "command.hpp"

#include <limits>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/image.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/item_file.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/picture/shader_folder.hpp"
#include "fieldwalk/scene/random_character.hpp"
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
        if (const auto [key, value] = keyAndValue(assignment); sameName(key, "motion.file")) clip = value;
    return clip;
}

/// What --preset or --random gives, or else the defaults.
Scene startingScene(const Arguments& arguments) {
    const auto preset = arguments.text("--preset");
    const auto seed = arguments.count("--random", 0, std::numeric_limits<int>::max());
    if (preset && seed) throw InputError("--preset and --random both choose the character; give one");
    return seed ? randomCharacter(std::uint32_t(*seed)) : preset ? presetScene(*preset) : Scene();
}

/// A saved scene holds every value, so it hides the preset under it.
void checkStartShows(const Arguments& arguments, const std::filesystem::path& file) {
    for (const char* option : {"--preset", "--random"}) {
        if (!arguments.has(option)) continue;
        const Scene start = startingScene(arguments),
                    other = start == Scene() ? presetScene("adult") : Scene();
        if (readScene(file, start) == readScene(file, other))
            throw InputError(fmt::format(
                "{} {} would change nothing, since {} sets all that it does; leave one out, or use --set",
                option, arguments.text(option).value_or(""), file.string()));
    }
}

/// The option's values, split at commas unless the whole is a file's name.
std::vector<std::string> namesGiven(const Arguments& arguments, const std::string& option) {
    std::vector<std::string> names;
    for (const std::string& list : arguments.all(option)) {
        std::error_code noFile;
        if (std::filesystem::is_regular_file(list, noFile))
            names.push_back(list);
        else
            for (const std::string_view name : splitAt(list, ',')) names.emplace_back(trimmed(name));
    }
    return names;
}

void takeOffNamed(const Wardrobe& wardrobe, const std::string& name, Scene& scene) {
    const std::size_t before = scene.parts.size();
    wardrobe.takeOff(scene, name);
    for (const Item& item : wardrobe.items())
        if (sameName(kItemKindNames[std::size_t(item.kind)], name)) wardrobe.takeOff(scene, item.name);
    if (scene.parts.size() == before)
        throw InputError(fmt::format("--take-off: the figure wears no '{}'", abridged(name)));
}

void changeClothes(const Arguments& arguments, Scene& scene) {
    if (!arguments.has("--wear") && !arguments.has("--take-off")) return;
    Wardrobe wardrobe = usersWardrobe();
    for (const std::string& name : namesGiven(arguments, "--take-off")) takeOffNamed(wardrobe, name, scene);
    for (const std::string& name : namesGiven(arguments, "--wear")) {
        const Item item = lowerCaseExtension(name) == ".toml" ? readItem(name) : wardrobe.at(name);
        wardrobe.add(item);
        wardrobe.wear(scene, item);
    }
}

}  // namespace

std::vector<Option> sceneOptions() {
    return {{"scene", "FILE.toml", "A scene file, or a clip to play"},
            {"--preset", "NAME", "The preset to start from"},
            {"--random", "SEED", "Start from a generated character"},
            {"--wear", "ITEM,...", "Put on items, by name or from their files"},
            {"--take-off", "ITEM,...", "Take off items, by name or kind"},
            {"--reel", "", "Put the character in a ten-second showreel: its steps, stages and camera"},
            {"--set", "KEY=VALUE", "Change one setting; may be repeated"},
            {"--motion", "FILE", "Play a captured clip, BVH or GLB, instead of the walk"}};
}

Wardrobe usersWardrobe() {
    LoadedWardrobe loaded = loadWardrobe(usualItemFolder());
    for (const std::string& problem : loaded.problems)
        fmt::print(stderr, "fieldwalk: left out {}\n", problem);
    return std::move(loaded.wardrobe);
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
    Scene result = startingScene(*this);
    const std::filesystem::path file = scenePath();
    if (!file.empty()) result = readScene(file, result);
    changeClothes(*this, result);
    if (has("--reel")) result = withReel(std::move(result));
    if (const auto clip = givenClip(*this)) {
        result.motion = withClipFile(result.motion, *clip);
        if (!clip->empty()) chooseToPlayClip(result.moves);
    }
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
    return folder ? readShaderFolder(*folder) : ShaderLibrary();
}

Animation Arguments::draft(bool needsClip) const {
    Scene chosen = scene();
    const std::filesystem::path file = scenePath();
    if (!file.empty()) checkStartShows(*this, file);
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
    if (const auto problems = loadNamedClips(chosen); needsClip && !problems.empty())
        throw InputError(fmt::format("{}: {}", file.string(), problems.front()));
    for (const std::string& note : clipNotes(chosen, clip.get())) fmt::print(stderr, "fieldwalk: {}\n", note);
    return Animation::draftOf(std::move(chosen), std::move(clip));
}

}  // namespace fieldwalk::cli

// What the commands share: their options, declared without CLI11's slow header, and the scene's sources.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fieldwalk/render/shader_library.hpp"
#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk::cli {

/// The options that one run was given, by long name ("--size").
class Arguments {
public:
    using Lookup = std::function<std::vector<std::string>(const std::string&)>;
    explicit Arguments(Lookup lookup) : lookup_(std::move(lookup)) {}

    bool has(const std::string& name) const { return !lookup_(name).empty(); }
    std::vector<std::string> all(const std::string& name) const { return lookup_(name); }
    /// The last value given. These throw InputError, naming the option, for one that cannot be used.
    std::optional<std::string> text(const std::string& name) const;
    std::optional<double> number(const std::string& name) const;
    std::optional<int> count(const std::string& name, int least, int most) const;
    std::optional<ivec2> size(const std::string& name) const;

    /// The scene file that was named; empty where there is none, or a clip stands in its place.
    std::filesystem::path scenePath() const;
    /// Defaults, then --preset or --random, the scene file, --take-off, --wear, --motion and --set.
    /// Validated.
    Scene scene() const;
    /// With its clips loaded, as a draft. Refuses a scene whose clip cannot be loaded, unless `needsClip` is
    /// false and a scene file names it.
    Animation draft(bool needsClip = true) const;
    Animation animation() const { return draft().completed(); }
    /// The built-in shaders, or those of --shaders.
    ShaderLibrary shaders() const;

private:
    Lookup lookup_;
};

struct Option {
    std::string names;      ///< such as "-o,--output"
    std::string valueName;  ///< empty for a flag
    std::string help;
    bool required = false;
};

struct Command {
    std::string name, help;
    std::vector<Option> options;  ///< besides `sceneOptions`
    void (*run)(const Arguments&);
};

/// The options that every command takes.
std::vector<Option> sceneOptions();

Option shaderOption();
/// With the user's own items. Files that are left out are reported on standard error.
Wardrobe usersWardrobe();

Command viewCommand();
Command renderCommand();
Command poseCommand();
Command exportCommand();
Command benchCommand();
Command settingsCommand();
Command wardrobeCommand();

}  // namespace fieldwalk::cli

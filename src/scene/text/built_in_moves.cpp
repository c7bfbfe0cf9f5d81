#include "fieldwalk/scene/built_in_moves.hpp"

#include <map>
#include <mutex>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {

const KeyedMoveSettings* builtInKeys(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, KeyedMoveSettings> read;
    const std::string path = "assets/moves/" + lowerCase(trimmed(name)) + ".toml";
    const std::scoped_lock lock(mutex);
    if (const auto found = read.find(path); found != read.end()) return &found->second;
    const std::string_view text = embeddedText(path);
    return text.empty() ? nullptr : &(read[path] = sceneFromToml(text, path).moves.keyed.at(0));
}

}  // namespace fieldwalk

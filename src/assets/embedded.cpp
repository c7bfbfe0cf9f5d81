#include "fieldwalk/assets/embedded.hpp"

namespace fieldwalk {

std::string_view embeddedText(std::string_view path) {
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path == path) return file.text;
    return {};
}

std::vector<std::string> embeddedNamesIn(std::string_view folder) {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path.starts_with(folder))
            names.emplace_back(file.path.substr(0, file.path.rfind('.')).substr(folder.size()));
    return names;
}

}  // namespace fieldwalk

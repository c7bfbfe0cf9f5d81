#include "fieldwalk/render/shader_library.hpp"

#include <regex>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

constexpr std::string_view kShaderFolder = "shaders/";
/// Mesa reports the wrong source number for some errors, so a `#line` mark packs the file into the line.
constexpr int kLinesPerFile = 100'000;

using Files = std::map<std::string, std::string>;

/// The name in an `#include "name"` line, or nothing for any other line.
std::string includedBy(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) return {};
    const std::size_t open = line.find('"') + 1;
    return std::string(line.substr(open, line.find('"', open) - open));
}

struct Assembly {
    const Files& files;
    bool lineMarks;
    std::set<std::string> seen;
    std::string text;

    void append(Files::const_iterator file) {
        if (!seen.insert(file->first).second) return;
        const auto mark = [&](int line) {
            if (lineMarks)
                text += fmt::format("#line {}\n",
                                    (std::distance(files.begin(), file) + 1) * kLinesPerFile + line);
        };
        mark(1);
        std::istringstream lines(file->second);
        std::string line;
        for (int number = 1; std::getline(lines, line); number++) {
            const std::string name = includedBy(line);
            if (name.empty()) {
                text.append(line).push_back('\n');
                continue;
            }
            const auto included = files.find(name);
            if (included == files.end())
                throw ShaderError(
                    fmt::format("{}:{}: there is no shader file \"{}\"", file->first, number, name));
            append(included);
            mark(number + 1);
        }
    }
};

}  // namespace

ShaderLibrary::ShaderLibrary() {
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path.starts_with(kShaderFolder))
            files_.emplace(file.path.substr(file.path.rfind('/') + 1), file.text);
}

std::string ShaderLibrary::assemble(const std::string& name, bool lineMarks) const {
    const auto file = files_.find(name);
    if (file == files_.end()) throw ShaderError(fmt::format("there is no shader file \"{}\"", name));
    Assembly assembly{files_, lineMarks};
    assembly.append(file);
    return assembly.text;
}

std::string ShaderLibrary::nameFilesIn(const std::string& log) const {
    // Mesa writes 0:LINE(COLUMN), NVIDIA 0(LINE), and the others 0:LINE.
    const std::regex place(R"(\b0[:(](\d{6,8})(\)|\(\d+\))?)");
    std::string named;
    auto rest = log.begin();
    for (std::smatch match; std::regex_search(rest, log.end(), match, place); rest = match[0].second) {
        const auto [file, line] = std::div(std::stoi(match[1]), kLinesPerFile);
        const bool isOurs = file >= 1 && file <= std::ssize(files_);
        named += match.prefix();
        named +=
            isOurs ? fmt::format("{}:{}", std::next(files_.begin(), file - 1)->first, line) : match.str();
    }
    return named.append(rest, log.end());
}

}  // namespace fieldwalk

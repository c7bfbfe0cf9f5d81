#include "model/document/file_browser.hpp"

#include <algorithm>
#include <utility>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/platform.hpp"

namespace fieldwalk::viewer {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(FileRequest request, const fs::path& folder)
    : name(request.suggestedName), request_(std::move(request)) {
    enter(folder);
    if (folder_.empty()) enter(home());
}

fs::path FileBrowser::home() {
    const fs::path folder = userFolder(UserFolder::Home);
    return folder.empty() ? "/" : folder;
}

bool FileBrowser::wants(const fs::path& file) const {
    return std::ranges::count(request_.extensions, lowerCaseExtension(file)) > 0;
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error, ignored;
    std::vector<Entry> found;
    // Links are not resolved, so that a path is as the user sees it.
    const fs::path whole = (fs::absolute(folder, ignored) / "").lexically_normal().parent_path();
    for (fs::directory_iterator entry(whole, error); !error && entry != end(entry); entry.increment(error)) {
        const Entry item{entry->path().filename().string(), entry->is_directory(ignored)};
        if (!item.name.starts_with('.') && (item.isFolder || wants(item.name))) found.push_back(item);
    }
    problem_ = error ? "cannot read " + folder.string() + ": " + error.message() : "";
    if (error) return;
    std::ranges::sort(found, {},
                      [](const Entry& item) { return std::pair(!item.isFolder, lowerCase(item.name)); });
    folder_ = whole;
    entries_ = std::move(found);
}

fs::path FileBrowser::target() const {
    const std::string typed(trimmed(name));
    fs::path path = typed == "~"              ? home()
                    : typed.starts_with("~/") ? home() / typed.substr(2)
                                              : folder_ / typed;
    std::error_code ignored;
    if (request_.saving && !request_.extensions.empty() && !wants(path) && path.has_filename() &&
        !fs::is_directory(path, ignored))
        path += request_.extensions.front();
    return path.lexically_normal();
}

bool FileBrowser::accept() {
    const fs::path path = target();
    std::error_code ignored;
    const bool isFolder = fs::is_directory(path, ignored);
    if (isFolder && !request_.choosingFolder) {
        if (!trimmed(name).empty()) name = request_.suggestedName;
        enter(path);
        return false;
    }
    problem_.clear();
    const bool exists = fs::exists(path, ignored);
    try {
        const std::string others = request_.alsoReplaces ? request_.alsoReplaces(path) : "";
        question_ = exists ? path.filename().string() + " is already here. " : "";
        question_ += others.empty() ? "Replace it?" : others + ". Replace?";
        if (request_.saving && (exists || !others.empty()) && std::exchange(toReplace_, path) != path)
            return false;
        if (!request_.saving && !exists) throw InputError("there is no " + path.string());
        if (request_.choosingFolder && !isFolder) throw InputError(path.string() + " is not a folder");
        request_.then(path);
    } catch (const std::exception& error) {
        problem_ = error.what();
        toReplace_.clear();
        return false;
    }
    if (!request_.choosingFolder) folder_ = path.parent_path();
    return true;
}

}  // namespace fieldwalk::viewer

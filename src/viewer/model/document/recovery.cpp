// A run keeps TAG.toml, which is an ordinary scene, and TAG.path, which names the file that it stands for.
#include "model/document/recovery.hpp"

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/io/sudden_exit.hpp"

namespace fieldwalk::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestCopy = 1 << 26;

fs::path noteOf(fs::path copy) { return copy.replace_extension(".path"); }

/// Where the copy's paths start from. A scene with no file leaves only its folder in the note.
fs::path homeOf(const fs::path& copy) {
    std::error_code ignored;
    return fs::exists(noteOf(copy), ignored) ? readFile(noteOf(copy), kLargestCopy) : "";
}

}  // namespace

Scene LostWork::read() const {
    const fs::path home = homeOf(copy);
    return parseScene(readFile(copy, kLargestCopy), home.has_filename() ? home : home / copy.filename());
}

bool LostWork::isOutdated() const {
    std::error_code ignored;
    return fs::last_write_time(original, ignored) > fs::last_write_time(copy, ignored);
}

void LostWork::discard() const {
    std::error_code ignored;
    fs::remove(copy, ignored);
    fs::remove(noteOf(copy), ignored);
}

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {}

fs::path Recovery::usualFolder() {
    const fs::path state = userFolder(UserFolder::State);
    return state.empty() ? state : state / "recovery";
}

void Recovery::follow(const Document& document, double now) {
    if (folder_.empty()) return;
    if (!document.dirty()) return drop();
    if (kept_ && (now - keptAt_ < kInterval || *kept_ == document.scene())) return;
    // First, so that a failure is told once for each edit.
    kept_ = document.scene();
    keptAt_ = now;
    const fs::path copy = folder_ / (processTag() + ".toml");
    const fs::path home = fs::current_path() / document.path();
    fs::create_directories(folder_);
    std::array files{PendingFile(noteOf(copy)), PendingFile(copy)};
    files[0].append(home.string());
    files[1].append(
        formatScene(*kept_, home.has_filename() ? home : home / copy.filename(), document.origin()));
    PendingFile::commitTogether(files);
}

void Recovery::drop() {
    if (kept_) LostWork{folder_ / (processTag() + ".toml")}.discard();
    kept_.reset();
}

std::optional<LostWork> Recovery::newestLostWork() const {
    fs::path newest;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored))
        if (entry.path().extension() == ".toml" &&
            stateOfProcess(entry.path().stem().string()) != ProcessState::Running &&
            entry.last_write_time(ignored) > fs::last_write_time(newest, ignored))
            newest = entry.path();
    if (newest.empty()) return std::nullopt;
    const fs::path home = homeOf(newest);
    return LostWork{newest, home.has_filename() ? home : ""};
}

}  // namespace fieldwalk::viewer

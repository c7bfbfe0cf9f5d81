#include "fieldwalk/io/files.hpp"

#include <atomic>
#include <cerrno>
#include <fstream>
#include <utility>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/io/sudden_exit.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path,
                       std::error_code why = {errno, std::generic_category()}) {
    throw InputError(fmt::format("cannot {} {}: {}", verb, path.string(), why.message()));
}

constexpr std::string_view kDraftPrefix = ".fieldwalk-", kDraftExtension = ".part";

/// Removes the drafts whose writer has ended. Where that cannot be told, a day's rest shows it.
void sweepDrafts(const fs::path& folder) {
    const auto dayAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error, ignored;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(kDraftPrefix) || !name.ends_with(kDraftExtension)) continue;
        const ProcessState writer = stateOfProcess(name.substr(kDraftPrefix.size()));
        if (writer == ProcessState::Ended ||
            (writer == ProcessState::Unknown && entry->last_write_time(ignored) < dayAgo))
            fs::remove(entry->path(), ignored);
    }
}

/// So that a run of frames sweeps its folder once.
bool hasOwnDraft(const std::string& prefix) {
    const Leftovers leftovers;
    const auto next = leftovers.files.lower_bound(prefix);
    return next != leftovers.files.end() && next->starts_with(prefix);
}

}  // namespace

std::string readFile(const fs::path& path, std::size_t mostBytes) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) fail("read", path, error);
    if (size > mostBytes)
        throw InputError(
            fmt::format("{} is larger than the limit of {} MiB", path.string(), mostBytes >> 20));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size))) fail("read", path);
    return bytes;
}

PendingFile::PendingFile(const fs::path& destination) : shown_(destination) {
    std::error_code error;
    // Saving over a symbolic link changes the file that it points to.
    destination_ = fs::weakly_canonical(fs::absolute(destination, error), error);
    if (error) fail("write", shown_, error);
    const fs::file_status old = fs::status(destination_, error);
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw InputError(fmt::format("cannot write {}: it is not a plain file", shown_.string()));
    if (fs::exists(old) && !std::ofstream(destination_, std::ios::app)) fail("write", shown_);
    const std::string prefix = (destination_.parent_path() / kDraftPrefix).string();
    if (!hasOwnDraft(prefix)) sweepDrafts(destination_.parent_path());
    static std::atomic<long> drafts = 0;
    temporary_ = fmt::format("{}{}-{}{}", prefix, processTag(), drafts++, kDraftExtension);
    const Leftovers leftovers;
    leftovers.files.insert(temporary_.string());
    if (!std::ofstream(temporary_)) {
        leftovers.files.erase(temporary_.string());
        fail("write", shown_);
    }
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : shown_(std::move(other.shown_)),
      destination_(std::move(other.destination_)),
      temporary_(std::exchange(other.temporary_, {})) {}

PendingFile::~PendingFile() {
    std::error_code ignored;
    if (temporary_.empty()) return;
    fs::remove(temporary_, ignored);
    Leftovers().files.erase(temporary_.string());
}

void PendingFile::append(std::string_view bytes) {
    // This mode never creates the file, which a sudden exit may have just removed.
    std::fstream file(temporary_, std::ios::binary | std::ios::in | std::ios::out | std::ios::ate);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    if (!file) fail("write", shown_);
}

void PendingFile::commitTogether(std::span<PendingFile> files) {
    for (const PendingFile& file : files)
        if (!flushToDisk(file.temporary_)) fail("write", file.shown_);
    const Leftovers leftovers;
    for (PendingFile& file : files) {
        std::error_code error;
        fs::rename(file.temporary_, file.destination_, error);
        if (error) fail("write", file.shown_, error);
        leftovers.files.erase(file.temporary_.string());
        file.temporary_.clear();
    }
}

void writeFile(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.append(bytes);
    file.commit();
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

void checkIsNoSource(const fs::path& destination, std::span<const fs::path> sources) {
    // As PendingFile finds it, which may be through a folder that does not exist and back.
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(destination, ignored);
    if (!fs::exists(real, ignored)) return;
    for (const fs::path& source : sources)
        if (isSameFile(real, source))
            throw InputError(fmt::format(
                "cannot write {}: that would replace {}, which it is made from; choose another name",
                destination.string(), source.string()));
}

std::string lowerCaseExtension(const fs::path& path) { return lowerCase(path.extension().string()); }

}  // namespace fieldwalk

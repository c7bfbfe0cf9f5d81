// Reading with a limit, and writing that never leaves half a file. Failures throw InputError with the path.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace fieldwalk {

std::string readFile(const std::filesystem::path& path, std::size_t mostBytes);

/// A file under construction beside its destination. It takes the destination's place on `commit`, and is
/// removed otherwise: at a sudden exit too, or by the next one in that folder after a SIGKILL or a power cut.
class PendingFile {
public:
    /// Fails at once where the destination cannot be written.
    explicit PendingFile(const std::filesystem::path& destination);
    PendingFile(PendingFile&& other) noexcept;
    PendingFile& operator=(PendingFile&&) = delete;
    ~PendingFile();

    const std::filesystem::path& temporaryPath() const { return temporary_; }
    void append(std::string_view bytes);
    void commit() { commitTogether({this, 1}); }
    /// No destination is touched until every file is safely on the disk.
    static void commitTogether(std::span<PendingFile> files);

private:
    std::filesystem::path shown_, destination_, temporary_;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Whether both exist and are one file, by whatever paths or links.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);
/// Throws InputError where writing `destination` would replace one of the files that it is made from.
void checkIsNoSource(const std::filesystem::path& destination,
                     std::span<const std::filesystem::path> sources);

/// Such as ".png", whatever its letter case.
std::string lowerCaseExtension(const std::filesystem::path& path);

}  // namespace fieldwalk

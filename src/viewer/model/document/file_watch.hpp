#pragma once

#include <filesystem>
#include <map>
#include <utility>

namespace fieldwalk::viewer {

/// Notices changes to a file, or to the files in a folder, by looking at sizes and times.
class FileWatch {
public:
    /// An empty path never changes.
    explicit FileWatch(std::filesystem::path path = {});

    /// True once for each change, when two looks in a row agree: an editor may be halfway through writing.
    bool poll();

private:
    using Stamps =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    Stamps look() const;

    std::filesystem::path path_;
    Stamps reported_, latest_;
};

}  // namespace fieldwalk::viewer

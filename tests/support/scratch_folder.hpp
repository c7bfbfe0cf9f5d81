#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace fieldwalk::test {

/// An empty folder that is removed, with all it holds, at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("fieldwalk-test-" + std::to_string(std::random_device()()));
};

}  // namespace fieldwalk::test

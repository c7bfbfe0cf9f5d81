// The calls that are particular to the operating system.
#pragma once

#include <filesystem>

namespace fieldwalk {

/// Waits until the file's bytes are on the disk. Returns false, with errno set, where that fails.
bool flushToDisk(const std::filesystem::path& path);

}  // namespace fieldwalk

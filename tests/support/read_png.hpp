#pragma once

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"

namespace fieldwalk::test {

inline Image readPng(const std::filesystem::path& path) { return decodePng(readFile(path, 1 << 28)); }

}  // namespace fieldwalk::test

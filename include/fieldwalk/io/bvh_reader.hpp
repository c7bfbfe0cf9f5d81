// Biovision Hierarchy files. Failures throw InputError with the file, the line and the cause.
#pragma once

#include <string_view>

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {

inline constexpr std::size_t kLargestClipFile = std::size_t(1) << 30;  ///< bytes
inline constexpr int kMostClipJoints = 4096;                           ///< end sites included
inline constexpr int kDeepestClipNesting = 256;
inline constexpr int kMostClipFrames = 2'000'000;

/// `source` names the file in messages.
Clip parseBvh(std::string_view text, std::string source);

}  // namespace fieldwalk

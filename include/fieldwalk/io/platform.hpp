// The calls that are particular to the operating system.
#pragma once

#include <filesystem>

namespace fieldwalk {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// Waits until the file's bytes are on the disk. Returns false, with errno set, where that fails.
bool flushToDisk(const std::filesystem::path& path);

bool standardErrorIsTerminal();
/// For a program's start: what it prints is UTF-8, with line ends as they are.
void prepareStandardStreams();
/// Windows gives a console to a program that is started by a click. This closes such a one.
void closeUnsharedConsole();
/// On standard error, or in a box where the console has been closed.
void reportFailure(const char* message);

enum class UserFolder {
    Home,
    Data,   ///< fieldwalk's own, for what the user has made
    State,  ///< fieldwalk's own, for what may be lost
};
/// Empty where the environment names none. It may not exist yet.
std::filesystem::path userFolder(UserFolder which);

}  // namespace fieldwalk

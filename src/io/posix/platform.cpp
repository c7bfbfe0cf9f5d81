#include "fieldwalk/io/platform.hpp"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

namespace fieldwalk {

bool flushToDisk(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    const bool flushed = ::fsync(file) == 0;
    ::close(file);
    return flushed;
}

bool standardErrorIsTerminal() { return ::isatty(STDERR_FILENO) == 1; }

void prepareStandardStreams() {}

void closeUnsharedConsole() {}

void reportFailure(const char* message) { std::fprintf(stderr, "fieldwalk: %s\n", message); }

std::filesystem::path userFolder(UserFolder which) {
    const char* home = std::getenv("HOME");
    if (which == UserFolder::Home) return home ? home : "";
    const bool isData = which == UserFolder::Data;
    if (const char* given = std::getenv(isData ? "XDG_DATA_HOME" : "XDG_STATE_HOME"); given && *given)
        return std::filesystem::path(given) / "fieldwalk";
    return home ? std::filesystem::path(home) / (isData ? ".local/share" : ".local/state") / "fieldwalk" : "";
}

}  // namespace fieldwalk

#ifdef FIELDWALK_SANITIZE
// GLFW unloads the OpenGL driver as it ends, and LeakSanitizer would count all that the driver's globals held
// as lost. Keeping libraries loaded lets it tell those from real leaks.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif

#include "fieldwalk/io/platform.hpp"

#include <cerrno>

#include "windows/system.hpp"

namespace fieldwalk {

bool flushToDisk(const std::filesystem::path& path) {
    const OwnedHandle file(
        ::CreateFileW(path.c_str(), GENERIC_WRITE, kAnySharing, nullptr, OPEN_EXISTING, 0, nullptr));
    if (file.get() != INVALID_HANDLE_VALUE && ::FlushFileBuffers(file.get())) return true;
    errno = ::GetLastError() == ERROR_DISK_FULL ? ENOSPC : EIO;
    return false;
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::filesystem::path userFolder(UserFolder which) {
    if (which == UserFolder::Home) return pathInEnvironment(L"USERPROFILE");
    const std::filesystem::path all =
        pathInEnvironment(which == UserFolder::Data ? L"APPDATA" : L"LOCALAPPDATA");
    return all.empty() ? all : all / "fieldwalk";
}

}  // namespace fieldwalk

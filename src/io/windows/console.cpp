#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "fieldwalk/io/platform.hpp"
#include "windows/system.hpp"

// A laptop's drivers look for these, and then use its stronger graphics card.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}

namespace fieldwalk {
namespace {

bool closedConsole = false;

}  // namespace

void prepareStandardStreams() {
    static const UINT kCodePageBefore = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { ::SetConsoleOutputCP(kCodePageBefore); });
    ::_setmode(::_fileno(stdout), _O_BINARY);
}

void closeUnsharedConsole() {
    DWORD process = 0;
    if (standardErrorIsTerminal() && ::GetConsoleProcessList(&process, 1) == 1)
        closedConsole = ::FreeConsole();
}

void reportFailure(const char* message) {
    if (closedConsole)
        ::MessageBoxA(nullptr, message, "fieldwalk", MB_ICONERROR);
    else
        std::fprintf(stderr, "fieldwalk: %s\n", message);
}

}  // namespace fieldwalk

// GCC 12's library writes a path's string as UTF-8, but reads one as Latin-1. The linker sends its reading
// here (see src/io/CMakeLists.txt), so that text is UTF-8 both ways, as with every later compiler.
#ifdef __MINGW32__

#include <locale>

#include "windows/system.hpp"

/// In place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in. A path is converted whole, with room to
/// spare.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* fromEnd,
    const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    toNext = to + ::MultiByteToWideChar(CP_UTF8, 0, from, int(fromEnd - from), to, int(toEnd - to));
    fromNext = toNext == to ? from : fromEnd;
    return fromNext == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}

#endif

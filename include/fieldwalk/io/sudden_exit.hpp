// What keeps a signal, a crash or a lack of memory from leaving a mess. Particular to the operating system.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// For a program's start. From then on, whatever ends it but SIGKILL first clears away the `Leftovers`, and
/// running out of memory says so.
void tidyOnSuddenExit();

/// What a sudden exit must clear away. The exit waits while one of these exists, so keep it for a few quick
/// steps that belong together. They do not nest.
class Leftovers {
public:
    Leftovers();
    Leftovers(const Leftovers&) = delete;
    Leftovers& operator=(const Leftovers&) = delete;
    ~Leftovers();

    std::set<std::string>& files;
    std::set<int>& children;  ///< process numbers
};

/// Throws where a limit leaves too little memory to start OpenGL and draw a picture of this size. Drivers
/// crash or hang when an allocation fails.
void checkMemoryToDraw(ivec2 size);

/// Names this process among all that can share a folder. Hexadecimal digits, with one '-'.
std::string processTag();

enum class ProcessState { Running, Ended, Unknown };
/// Of the process whose tag the text starts with. Unknown for another machine's, or an earlier boot's.
ProcessState stateOfProcess(std::string_view tag);

}  // namespace fieldwalk

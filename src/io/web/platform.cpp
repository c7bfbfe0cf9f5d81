// A page's files are in its own memory, so no other process sees them and no exit leaves any behind.
#include "fieldwalk/io/platform.hpp"

#include "fieldwalk/io/sudden_exit.hpp"
#include "ledger.hpp"

namespace fieldwalk {

bool flushToDisk(const std::filesystem::path& /*path*/) { return true; }

// The page keeps this folder between visits.
std::filesystem::path userFolder(UserFolder which) { return which == UserFolder::Data ? "/data" : ""; }

Leftovers::Leftovers() : files(ledger().files), children(ledger().children) {}

Leftovers::~Leftovers() = default;

void checkMemoryToDraw(ivec2 /*size*/) {}

std::string processTag() { return "0-0"; }

ProcessState stateOfProcess(std::string_view /*tag*/) { return ProcessState::Running; }

}  // namespace fieldwalk

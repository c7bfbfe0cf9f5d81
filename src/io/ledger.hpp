#pragma once

#include <atomic>
#include <set>
#include <string>

namespace fieldwalk {

/// What `Leftovers` gives access to.
struct Ledger {
    std::atomic_flag busy;
    std::set<std::string> files;
    std::set<int> children;
};

/// Never destroyed, since a signal may come during the exit.
inline Ledger& ledger() {
    static auto* const kLedger = new Ledger;
    return *kLedger;
}

}  // namespace fieldwalk

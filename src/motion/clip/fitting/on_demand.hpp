#pragma once

#include <mutex>
#include <vector>

namespace fieldwalk {

/// A row of values, each worked out when it is first asked for, by whichever thread asks.
template <typename Value>
class OnDemand {
public:
    explicit OnDemand(std::size_t count) : slots_(count) {}

    template <typename Make>
    const Value& at(std::size_t index, Make make) const {
        Slot& slot = slots_[index];
        std::call_once(slot.isMade, [&] { slot.value = make(); });
        return slot.value;
    }

private:
    struct Slot {
        std::once_flag isMade;
        Value value;
    };

    mutable std::vector<Slot> slots_;
};

}  // namespace fieldwalk

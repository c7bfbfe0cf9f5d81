// The work of `Animation::completed` in steps, for a caller that shows progress or has no thread to spare.
#pragma once

#include <optional>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/crowd_layout.hpp"
#include "fieldwalk/scene/muster.hpp"

namespace fieldwalk {

class Completion {
public:
    explicit Completion(Animation draft) : animation_(std::move(draft)) {}

    /// The first step simulates the strands, each after it makes up to `members` of the crowd, and the last
    /// places them. A stop request ends it, with a result that is only fit to be dropped.
    void advance(std::size_t members, const std::stop_token& stop);
    bool isDone() const { return !animation_.isDraft(); }
    /// The share of the crowd that is made.
    double progress() const;
    /// Once it is done.
    const Animation& result() const { return animation_; }

private:
    void simulate(const std::stop_token& stop);
    std::vector<Plot> floorTaken() const;

    Animation animation_;
    std::optional<Muster> muster_;
};

}  // namespace fieldwalk

#pragma once

#include "model/document/document.hpp"

namespace fieldwalk::viewer {

/// The document's character standing still, with no chain, no crowd and nothing swinging: a pose to sculpt
/// in.
class StillPose {
public:
    const Animation& of(const Document& document);

private:
    std::optional<Animation> animation_;
    std::uint64_t revision_ = 0;
};

}  // namespace fieldwalk::viewer

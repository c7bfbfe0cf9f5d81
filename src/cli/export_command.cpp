#include "command.hpp"

namespace fieldwalk::cli {
Command exportCommand() {
    return {"export", "", {}, [](const Arguments&) {}};
}
}  // namespace fieldwalk::cli

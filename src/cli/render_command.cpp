#include "command.hpp"

namespace fieldwalk::cli {
Command renderCommand() {
    return {"render", "", {}, [](const Arguments&) {}};
}
}  // namespace fieldwalk::cli

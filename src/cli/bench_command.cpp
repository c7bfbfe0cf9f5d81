#include "command.hpp"

namespace fieldwalk::cli {
Command benchCommand() {
    return {"bench", "", {}, [](const Arguments&) {}};
}
}  // namespace fieldwalk::cli

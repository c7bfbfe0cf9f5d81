#include "fieldwalk/viewer/viewer.hpp"

namespace fieldwalk {
void runViewer(Animation, const ViewerOptions&) {}
}  // namespace fieldwalk

#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk {

std::shared_ptr<const Clip> loadClipOf(const Scene&) { return nullptr; }

}  // namespace fieldwalk

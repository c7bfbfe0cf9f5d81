#pragma once

#include <filesystem>

#include "fieldwalk/render/shader_library.hpp"

namespace fieldwalk {

/// The built-in shaders, with each file in `folder`, or in a folder directly inside it, taking the place of
/// the one of its name.
ShaderLibrary readShaderFolder(const std::filesystem::path& folder);

}  // namespace fieldwalk

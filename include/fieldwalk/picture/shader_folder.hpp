#pragma once

#include <filesystem>
#include <vector>

#include "fieldwalk/render/shader_library.hpp"

namespace fieldwalk {

/// The shader files in `folder`, and in the folders directly inside it. No two may have one name.
std::vector<std::filesystem::path> shaderFilesIn(const std::filesystem::path& folder);

/// The built-in shaders, with each of those files taking the place of the one of its name.
ShaderLibrary readShaderFolder(const std::filesystem::path& folder);

}  // namespace fieldwalk

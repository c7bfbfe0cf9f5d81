// Writes every shader stage into a folder, whole, as the driver gets it, for an outside validator.
#include <cstdio>

#include <fmt/format.h>

#include "fieldwalk/io/files.hpp"
#include "programs.hpp"

int main(int argc, char** argv) try {
    using namespace fieldwalk;
    if (argc != 2) throw InputError("usage: assemble_shaders FOLDER");
    const ShaderLibrary library;
    for (int i = 0; i < int(Program::Count); i++) {
        const ProgramRecipe recipe = recipeOf(Program(i));
        for (const bool software : {false, true})
            for (const char* file : {recipe.vertex, recipe.fragment})
                writeFile(fmt::format("{}/{}-{}-{}", argv[1], i, software ? "software" : "gpu", file),
                          stageSource(library, file, recipe.define, software));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

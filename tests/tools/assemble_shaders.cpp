// Writes every shader stage into a folder, whole, as the driver gets it, for an outside validator.
#include <cstdio>

#include <fmt/format.h>

#include "fieldwalk/io/files.hpp"
#include "sculpts/sculpt_source.hpp"

int main(int argc, char** argv) try {
    using namespace fieldwalk;
    if (argc != 2) throw InputError("usage: assemble_shaders FOLDER");
    const ShaderLibrary library;
    int number = 0;
    const auto write = [&](const ProgramRecipe& recipe, unsigned switches, const Insertion& insertion) {
        for (const auto& [dialect, name] :
             {std::pair{Dialect::Desktop, "gpu"}, {Dialect::Llvmpipe, "software"}, {Dialect::Web, "web"}})
            for (const char* file : {recipe.vertex, recipe.fragment})
                writeFile(fmt::format("{}/{}-{}-{}", argv[1], number, name, file),
                          stageSource(library, file, switches, dialect, insertion));
        number++;
    };
    for (const ProgramRecipe& recipe : programRecipes())
        for (const unsigned switches : variantsOf(recipe)) write(recipe, switches, {});

    std::vector<Shape> shapes;
    for (int op = 0; op < std::ssize(kShapeOpNames); op++)
        for (int kind = 0; kind < std::ssize(kShapeKindNames); kind++)
            shapes.push_back({.kind = ShapeKind(kind), .op = ShapeOp(op), .k = 0.1f * float(kind)});
    const SolidSource everything{shapes, false};
    write(programRecipes()[std::size_t(Program::Sculpt)], 0, sculptInsertion(everything, everything));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

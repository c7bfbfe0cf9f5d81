// Every shader program that the renderer draws with.
#pragma once

#include <array>

#include "fieldwalk/render/shader_library.hpp"

namespace fieldwalk {

enum class Program {
    Part,
    PartGradient,
    PartFacets,
    Plain,
    PlainGradient,
    PlainFacets,
    FlatLayer,
    FlatLayerFacets,
    Link,
    ChainShadow,
    Light,
    LightOutlined,
    LightUnshadowed,
    Inspect,
    Edge,
    Ground,
    FlatGround,
    Backdrop,
    ConeShadow,
    LinkShadow,
    ConeContact,
    LinkContact,
    FloorShade,
    SliceParts,
    SliceLinks,
    Slice,
    FloorMark,
    ScreenMark,
    Count
};

struct ProgramRecipe {
    const char *vertex, *fragment;
    const char* define = nullptr;
};

ProgramRecipe recipeOf(Program program);

/// One stage's whole text, as the compiler gets it.
std::string stageSource(const ShaderLibrary& library, const std::string& file, const char* define,
                        bool software);

/// The length of the shaders' list of cones: the figure's, and one for the ball.
int coneSlots();

/// Compiles each program when it is first used, and never again.
class Programs {
public:
    explicit Programs(ShaderLibrary library) : library_(std::move(library)) {}
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;
    ~Programs();

    /// Makes the program current. Throws ShaderError.
    void use(Program program);
    /// Compiles what has not been used yet, to find any error now.
    void compileAll();

private:
    ShaderLibrary library_;
    std::array<unsigned, std::size_t(Program::Count)> linked_{};
};

}  // namespace fieldwalk

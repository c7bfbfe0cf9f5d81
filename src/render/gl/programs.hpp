// Every shader program that the renderer draws with.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "fieldwalk/render/context.hpp"
#include "fieldwalk/render/renderer.hpp"

namespace fieldwalk {

/// Names that a program may be compiled with, as bits.
enum Switch : unsigned {
    kLinks = 1,
    kDressed = 2,  ///< for a field with sculpts
    kGradientNormals = 4,
    kFacetNormals = 8,
    kUnshadowed = 16,
    kFlatGround = 32,
    kBackdropOnly = 64,
    kOnFloor = 128,
    kRows = 256,
    kColumns = 512,
    kToon = 1024,
    kStaged = 2048,
    kLamps = 4096,    ///< for a stage that has some
    kCrowded = 8192,  ///< for a shot with extras
    kExtras = 16384,  ///< for their own pixels
    kCoated = 32768,  ///< for quads that read the table of shapes
    kTips = 65536,
    kBlends = 131072,  ///< for a sculpt that has a parent
    kBinned = 262144,  ///< for a sculpt whose shapes are in bins
    kWords = 524288,
};

enum class Program {
    Cone,
    ConeTip,
    Sculpt,
    Plain,
    FlatLayer,
    Link,
    ExtraCone,
    ExtraPair,
    ExtraTip,
    Splat,
    ExtraFace,
    ExtraCaster,
    ChainShadow,
    SculptShadow,
    SculptOcclusion,
    Clear,
    Face,
    Light,
    Inspect,
    Outline,
    Edge,
    Ground,
    // In the order of Terrain, and then of Skyline.
    Grass,
    Flagstones,
    Street,
    Hills,
    Arches,
    Towers,
    Halo,
    FloorShadow,
    FloorContact,
    SculptBlur,
    SculptFloor,
    FloorShade,
    SliceField,
    Slice,
    Mark
};

struct ProgramRecipe {
    const char *vertex, *fragment;
    unsigned switches = 0;  ///< those that it heeds
    unsigned always = 0;
};

/// In the order of Program.
std::span<const ProgramRecipe> programRecipes();
/// No switch, and then each of the recipe's alone.
std::vector<unsigned> variantsOf(const ProgramRecipe& recipe);

/// Text that the host has written, to go before and after a fragment shader's own.
struct Insertion {
    std::string defines, functions;

    bool operator<(const Insertion& other) const {
        return std::tie(defines, functions) < std::tie(other.defines, other.functions);
    }
};

/// One stage's whole text, as the compiler gets it.
std::string stageSource(const ShaderLibrary& library, const std::string& file, unsigned switches,
                        Dialect dialect, const Insertion& insertion = {});

/// The length of the shaders' list of cones: the figure's, and one for the ball.
int coneSlots();

class LinkedProgram {
public:
    /// One that draws nothing.
    LinkedProgram() = default;
    /// Throws ShaderError.
    LinkedProgram(const ShaderLibrary& library, Program program, unsigned switches,
                  const Insertion& insertion = {});
    LinkedProgram(const LinkedProgram&) = delete;
    LinkedProgram& operator=(const LinkedProgram&) = delete;
    ~LinkedProgram();

    void drawQuads(int count) const;

private:
    unsigned name_ = 0;
};

/// A frame gone through without drawing: what it may compile, and what it has not.
struct Rehearsal {
    /// Asked as each shader comes up that is not compiled. One that is not needed only makes drawing faster.
    std::function<bool(std::size_t shader, bool isNeeded)> admits;
    Uncompiled left;
};

/// Compiles each program when it is first used, and never again.
class Programs {
public:
    explicit Programs(ShaderLibrary library) : library_(std::move(library)) {}

    const ShaderLibrary& library() const { return library_; }
    /// Switches that the program does not heed are ignored. Throws ShaderError.
    const LinkedProgram& linked(Program program, unsigned switches = 0);
    void drawQuads(Program program, unsigned switches = 0, int count = 1);
    /// Compiles what has not been used yet, to find any error now.
    void compileAll();

    /// While it is set, a program draws only as it is compiled, and otherwise `idle` stands for it.
    Rehearsal* rehearsal = nullptr;
    const LinkedProgram idle;

private:
    ShaderLibrary library_;
    std::map<std::pair<Program, unsigned>, LinkedProgram> linked_;
};

}  // namespace fieldwalk

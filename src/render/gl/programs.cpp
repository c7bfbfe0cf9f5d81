#include "programs.hpp"

#include <utility>

#include <fmt/format.h>
#include <glad/gl.h>

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/render/context.hpp"
#include "frame/uniforms.hpp"
#include "gl_objects.hpp"

namespace fieldwalk {
namespace {

constexpr auto kSwitchNames = std::to_array({"LINKS",         "DRESSED",    "GRADIENT_NORMALS",
                                             "FACET_NORMALS", "UNSHADOWED", "FLAT_GROUND",
                                             "BACKDROP_ONLY", "ON_FLOOR",   "ROWS",
                                             "COLUMNS",       "TOON",       "STAGED",
                                             "LAMPS",         "CROWDED",    "EXTRAS",
                                             "COATED",        "TIPS",       "BLENDS",
                                             "BINNED",        "WORDS"});

constexpr auto kRecipes = std::to_array<ProgramRecipe>({
    {"cone.vert", "cone.frag", kGradientNormals | kDressed},
    {"cone.vert", "lone_cone.frag", kDressed, kTips},
    {"sculpt.vert", "sculpt.frag", kBlends | kBinned},
    {"screen.vert", "plain.frag", kGradientNormals | kDressed | kToon | kStaged},
    {"flat_layer.vert", "flat_layer.frag", kGradientNormals},
    {"link.vert", "link.frag", kDressed | kToon | kStaged},
    {"extra_cone.vert", "lone_cone.frag", kCoated},
    {"extra_pair.vert", "cone.frag", kGradientNormals | kDressed | kCoated},
    {"extra_pair.vert", "lone_cone.frag", kCoated, kTips},
    {"splat.vert", "splat.frag", kCoated},
    {"extra_face.vert", "extra_face.frag"},
    {"extra_caster.vert", "extra_caster.frag"},
    {"chain_shadow.vert", "chain_shadow.frag"},
    {"screen.vert", "sculpt_shadow.frag"},
    {"cover.vert", "sculpt_occlusion.frag"},
    {"cover.vert", "clear.frag", kWords},
    {"screen.vert", "face.frag"},
    {"cover.vert", "light.frag",
     kDressed | kUnshadowed | kToon | kFacetNormals | kStaged | kLamps | kCrowded | kExtras},
    {"cover.vert", "inspect.frag", kFacetNormals},
    {"cover.vert", "outline.frag", kRows | kColumns},
    {"cover.vert", "edge.frag"},
    {"screen.vert", "ground.frag", kFlatGround | kBackdropOnly},
    {"screen.vert", "grass.frag", kLamps},
    {"screen.vert", "flagstones.frag", kLamps},
    {"screen.vert", "street.frag", kLamps},
    {"screen.vert", "hills.frag"},
    {"screen.vert", "arches.frag"},
    {"screen.vert", "towers.frag"},
    {"halo.vert", "halo.frag"},
    {"floor_shadow.vert", "floor_shadow.frag", kLinks},
    {"floor_contact.vert", "floor_contact.frag", kLinks},
    {"screen.vert", "sculpt_blur.frag", kRows | kColumns},
    {"sculpt_floor.vert", "sculpt_floor.frag"},
    {"cover.vert", "floor_shade.frag", kStaged | kCrowded},
    {"slice_field.vert", "slice_field.frag", kLinks | kDressed, kBlends},
    {"slice.vert", "slice.frag"},
    {"mark.vert", "mark.frag", kOnFloor},
});
static_assert(kRecipes.size() == std::size_t(Program::Mark) + 1);

void bindBlock(GLuint program, const char* name, GLuint binding, std::size_t hostSize) {
    const GLuint index = glGetUniformBlockIndex(program, name);
    if (index == GL_INVALID_INDEX) return;
    GLint size = 0;
    glGetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
    if (std::size_t(size) != hostSize)
        throw ShaderError(fmt::format("frame_layout.glsl: {} takes {} bytes, but the program uploads {}",
                                      name, size, hostSize));
    glUniformBlockBinding(program, index, binding);
}

void connect(GLuint program) {
    bindBlock(program, "FrameBlock", gpu::kFrameBinding, sizeof(gpu::FrameBlock));
    bindBlock(program, "LinkBlock", gpu::kLinkBinding, sizeof(gpu::LinkBlock));
    bindBlock(program, "MarkBlock", gpu::kMarkBinding, sizeof(gpu::MarkBlock));
    bindBlock(program, "HaloBlock", gpu::kHaloBinding, sizeof(gpu::HaloBlock));
    if (const GLuint batch = glGetUniformBlockIndex(program, "Batch"); batch != GL_INVALID_INDEX)
        glUniformBlockBinding(program, batch, gpu::kBatchBinding);
    glUseProgram(program);
    for (const auto& [sampler, unit] : {std::pair{"surfaces", gpu::kSurfaceUnit},
                                        {"chainShadow", gpu::kChainShadowUnit},
                                        {"floorSums", gpu::kLitUnit},
                                        {"lit", gpu::kLitUnit},
                                        {"sliceField", gpu::kSliceUnit},
                                        {"facePaint", gpu::kFaceUnit},
                                        {"shapeTable", gpu::kShapeUnit},
                                        {"sculptShadows", gpu::kSculptShadowUnit},
                                        {"sculptCells", gpu::kSculptCellUnit},
                                        {"occlusionCells", gpu::kOcclusionUnit},
                                        {"lampMap", gpu::kLampUnit},
                                        {"fineLampMap", gpu::kFineLampUnit},
                                        {"extraShade", gpu::kExtraShadeUnit},
                                        {"neighbourTable", gpu::kNeighbourUnit},
                                        {"binTable", gpu::kBinUnit},
                                        {"outlines", gpu::kOutlineUnit}})
        glUniform1i(glGetUniformLocation(program, sampler), unit);
}

/// A stage that is attached only until its program is linked: Mesa holds megabytes for each that stays.
class AttachedStage {
public:
    AttachedStage(GLuint program, GLenum kind) : program_(program), name_(glCreateShader(kind)) {
        glAttachShader(program_, name_);
    }
    AttachedStage(const AttachedStage&) = delete;
    AttachedStage& operator=(const AttachedStage&) = delete;
    ~AttachedStage() {
        glDetachShader(program_, name_);
        glDeleteShader(name_);
    }

    operator GLuint() const { return name_; }

private:
    GLuint program_, name_;
};

void compileAndLink(GLuint program, const ShaderLibrary& library, const ProgramRecipe& recipe,
                    unsigned switches, const Insertion& insertion) {
    std::array<char, 2048> log{};
    GLint succeeded = 0;
    const AttachedStage vertex(program, GL_VERTEX_SHADER), fragment(program, GL_FRAGMENT_SHADER);
    for (const auto& [shader, file] :
         {std::pair{GLuint(vertex), recipe.vertex}, {fragment, recipe.fragment}}) {
        const std::string source = stageSource(library, file, switches, shaderDialect(), insertion);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (succeeded) continue;
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw ShaderError(library.nameFilesIn(log.data()));
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &succeeded);
    if (succeeded) return;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw ShaderError(
        fmt::format("{} with {}: {}", recipe.vertex, recipe.fragment, library.nameFilesIn(log.data())));
}

}  // namespace

std::span<const ProgramRecipe> programRecipes() { return kRecipes; }

std::vector<unsigned> variantsOf(const ProgramRecipe& recipe) {
    std::vector<unsigned> variants{recipe.always};
    for (unsigned bit = 1; bit <= recipe.switches; bit *= 2)
        if (recipe.switches & bit) variants.push_back(recipe.always | bit);
    return variants;
}

int coneSlots() {
    static const int kSlots = [] {
        std::vector<Cone> cones;
        const Body body = makeBody({});
        hangFigure(body, {}, forwardKinematics(body.skeleton, restPose(body.skeleton)), cones);
        return int(cones.size()) + 1;
    }();
    return kSlots;
}

std::string stageSource(const ShaderLibrary& library, const std::string& file, unsigned switches,
                        Dialect dialect, const Insertion& insertion) {
    std::string text = dialect == Dialect::Web
                           ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                             "precision highp sampler2D;\nprecision highp usampler2D;\n"
                           : "#version 330 core\n";
    text += fmt::format("#define CONES {}\n", coneSlots());
    for (std::size_t i = 0; i < kSwitchNames.size(); i++)
        if (switches >> i & 1) text += fmt::format("#define {}\n", kSwitchNames[i]);
    if (dialect == Dialect::Llvmpipe) text += "#define SOFTWARE\n";
    if (file.ends_with(".vert")) return text + "#define VERTEX_STAGE\n" + library.assemble(file);
    return text + insertion.defines + library.assemble(file) + insertion.functions;
}

LinkedProgram::LinkedProgram(const ShaderLibrary& library, Program program, unsigned switches,
                             const Insertion& insertion)
    : name_(glCreateProgram()) {
    try {
        compileAndLink(name_, library, kRecipes[std::size_t(program)], switches, insertion);
        connect(name_);
    } catch (const ShaderError&) {
        glDeleteProgram(name_);
        throw;
    }
}

LinkedProgram::~LinkedProgram() {
    if (name_ == 0) return;
    // Dear ImGui would find it still in use, and try to go back to it.
    glUseProgram(0);
    glDeleteProgram(name_);
}

void LinkedProgram::drawQuads(int count) const {
    if (name_ == 0) return;
    glUseProgram(name_);
    QuadCorners::draw(count);
}

const LinkedProgram& Programs::linked(Program program, unsigned switches) {
    const ProgramRecipe& recipe = kRecipes[std::size_t(program)];
    switches = (switches & recipe.switches) | recipe.always;
    if (rehearsal) {
        const std::size_t id = std::size_t(program) << kSwitchNames.size() | switches;
        if (linked_.contains({program, switches})) return idle;
        if (!rehearsal->admits(id, true)) {
            rehearsal->left.needed.insert(id);
            return idle;
        }
    }
    return linked_.try_emplace({program, switches}, library_, program, switches).first->second;
}

void Programs::drawQuads(Program program, unsigned switches, int count) {
    if (count > 0) linked(program, switches).drawQuads(count);
}

void Programs::compileAll() {
    for (std::size_t i = 0; i < kRecipes.size(); i++)
        for (const unsigned switches : variantsOf(kRecipes[i])) linked(Program(i), switches);
}

}  // namespace fieldwalk

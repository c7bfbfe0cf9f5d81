#include "programs.hpp"

#include <utility>

#include <fmt/format.h>
#include <glad/gl.h>

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/render/context.hpp"
#include "uniforms.hpp"

namespace fieldwalk {
namespace {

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
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "surfaces"), gpu::kSurfaceUnit);
    glUniform1i(glGetUniformLocation(program, "chainShadow"), gpu::kChainShadowUnit);
    glUniform1i(glGetUniformLocation(program, "floorSums"), gpu::kLitUnit);
    glUniform1i(glGetUniformLocation(program, "sliceField"), gpu::kSliceUnit);
    glUniform1i(glGetUniformLocation(program, "lit"), gpu::kLitUnit);
}

void compileAndLink(GLuint program, const ShaderLibrary& library, const ProgramRecipe& recipe) {
    std::array<char, 2048> log{};
    GLint succeeded = 0;
    for (const auto& [stage, file] :
         {std::pair{GL_VERTEX_SHADER, recipe.vertex}, {GL_FRAGMENT_SHADER, recipe.fragment}}) {
        const std::string source = stageSource(library, file, recipe.define, rendersInSoftware());
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (!succeeded) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);
        if (!succeeded) throw ShaderError(library.nameFilesIn(log.data()));
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &succeeded);
    if (succeeded) return;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw ShaderError(
        fmt::format("{} with {}: {}", recipe.vertex, recipe.fragment, library.nameFilesIn(log.data())));
}

}  // namespace

ProgramRecipe recipeOf(Program program) {
    switch (program) {
        case Program::Part: return {"part.vert", "part.frag"};
        case Program::PartGradient: return {"part.vert", "part.frag", "GRADIENT_NORMALS"};
        case Program::PartFacets: return {"part.vert", "part.frag", "FACET_NORMALS"};
        case Program::Plain: return {"screen.vert", "plain.frag"};
        case Program::PlainGradient: return {"screen.vert", "plain.frag", "GRADIENT_NORMALS"};
        case Program::PlainFacets: return {"screen.vert", "plain.frag", "FACET_NORMALS"};
        case Program::FlatLayer: return {"flat_layer.vert", "flat_layer.frag"};
        case Program::FlatLayerFacets: return {"flat_layer.vert", "flat_layer.frag", "FACET_NORMALS"};
        case Program::Link: return {"link.vert", "link.frag"};
        case Program::ChainShadow: return {"chain_shadow.vert", "chain_shadow.frag"};
        case Program::Light: return {"screen.vert", "light.frag"};
        case Program::LightOutlined: return {"screen.vert", "light.frag", "OUTLINED"};
        case Program::LightUnshadowed: return {"screen.vert", "light.frag", "UNSHADOWED"};
        case Program::Inspect: return {"screen.vert", "inspect.frag"};
        case Program::Edge: return {"screen.vert", "edge.frag"};
        case Program::Ground: return {"screen.vert", "ground.frag"};
        case Program::FlatGround: return {"screen.vert", "ground.frag", "FLAT_GROUND"};
        case Program::Backdrop: return {"screen.vert", "ground.frag", "BACKDROP_ONLY"};
        case Program::ConeShadow: return {"floor_shadow.vert", "floor_shadow.frag"};
        case Program::LinkShadow: return {"floor_shadow.vert", "floor_shadow.frag", "LINKS"};
        case Program::ConeContact: return {"floor_contact.vert", "floor_contact.frag"};
        case Program::LinkContact: return {"floor_contact.vert", "floor_contact.frag", "LINKS"};
        case Program::FloorShade: return {"floor_shade.vert", "floor_shade.frag"};
        case Program::SliceParts: return {"slice_field.vert", "slice_field.frag"};
        case Program::SliceLinks: return {"slice_field.vert", "slice_field.frag", "LINKS"};
        case Program::Slice: return {"slice.vert", "slice.frag"};
        case Program::FloorMark: return {"mark.vert", "mark.frag", "ON_FLOOR"};
        case Program::ScreenMark:
        case Program::Count: break;
    }
    return {"mark.vert", "mark.frag"};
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

std::string stageSource(const ShaderLibrary& library, const std::string& file, const char* define,
                        bool software) {
    std::string text =
        fmt::format("#version 330 core\n#define CONES {}\n#define MOST_CONES {}\n#define MOST_LINKS {}\n",
                    coneSlots(), kMostCones, kMostLinks);
    for (const char* name :
         {define, software ? "SOFTWARE" : nullptr, file.ends_with(".vert") ? "VERTEX_STAGE" : nullptr})
        if (name) text += fmt::format("#define {}\n", name);
    return text + library.assemble(file);
}

Programs::~Programs() {
    for (const GLuint program : linked_) glDeleteProgram(program);
}

void Programs::use(Program program) {
    GLuint& name = linked_[std::size_t(program)];
    if (name == 0) {
        name = glCreateProgram();
        try {
            compileAndLink(name, library_, recipeOf(program));
            connect(name);
        } catch (const ShaderError&) {
            glDeleteProgram(std::exchange(name, 0));
            throw;
        }
    }
    glUseProgram(name);
}

void Programs::compileAll() {
    for (int i = 0; i < int(Program::Count); i++) use(Program(i));
}

}  // namespace fieldwalk

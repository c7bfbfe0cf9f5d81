#include <glad/gl.h>

#include "exporting.hpp"
#include "studio.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

constexpr ivec2 kSize(200, 150);

GLuint compile(GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    std::string log(4096, '\0');
    glGetShaderInfoLog(shader, GLsizei(log.size()), nullptr, log.data());
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    INFO(log.c_str());
    REQUIRE(compiled);
    return shader;
}

/// Runs the shader as Shadertoy would.
class Shadertoy {
public:
    explicit Shadertoy(const std::string& source) {
        glAttachShader(program_, compile(GL_VERTEX_SHADER,
                                         "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID % 2 "
                                         "* 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }"));
        glAttachShader(
            program_,
            compile(
                GL_FRAGMENT_SHADER,
                "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;\nuniform float iTime;\n" +
                    source + "out vec4 shown;\nvoid main() { mainImage(shown, gl_FragCoord.xy); }"));
        glLinkProgram(program_);
        GLuint buffer = 0, framebuffer = 0, vertices = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, kSize.x, kSize.y);
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
        glGenVertexArrays(1, &vertices);
        glBindVertexArray(vertices);
        glViewport(0, 0, kSize.x, kSize.y);
        glUseProgram(program_);
        glUniform3f(glGetUniformLocation(program_, "iResolution"), kSize.x, kSize.y, 1);
    }

    Image pictureAt(double seconds) const {
        glUniform1f(glGetUniformLocation(program_, "iTime"), float(seconds));
        glDrawArrays(GL_TRIANGLES, 0, 3);
        Image image(kSize);
        for (int y = 0; y < kSize.y; y++)
            glReadPixels(0, kSize.y - 1 - y, kSize.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
        return image;
    }

private:
    HeadlessContext context_;
    GLuint program_ = glCreateProgram();
};

std::string shaderOf(const Animation& animation) {
    const ScratchFolder folder;
    exportTo(folder / "walk.frag", animation);
    return contentsOf(folder / "walk.frag");
}

}  // namespace

TEST_CASE("the shader runs as GLSL ES 3.00 and matches the viewer's outline") {
    const Animation& original = GENERATE(false, true) ? travellingClip() : defaultWalk();
    // A red figure on blue, to tell them apart.
    Scene scene = original.scene();
    scene.color.colors.fill({1, 0, 0});
    scene.color[Swatch::Floor] = scene.color[Swatch::Backdrop] = {0.2f, 0, 1};
    scene.shading.look = Look::Toy;
    scene.shading.face = false;
    scene.shading.rim = 0;
    const Animation animation = original.edited(scene);
    const std::array phases{0.13, 0.71};
    std::vector<Image> outlines;
    {
        Studio studio({});
        for (const double phase : phases)
            outlines.push_back(
                studio.renderer.picture(animation, phase, {.size = kSize, .transparent = true}));
    }
    const Shadertoy shadertoy(shaderOf(animation));
    for (std::size_t i = 0; i < phases.size(); i++) {
        const Image shown = shadertoy.pictureAt((2 + phases[i]) * animation.seconds());
        int covered = 0, wrong = 0;
        for (std::size_t p = 0; p < shown.pixels.size(); p++) {
            const int alpha = outlines[i].pixels[p].a;
            const bool isFigure = shown.pixels[p].r >= shown.pixels[p].b;
            covered += alpha == 255;
            wrong += (alpha == 255 && !isFigure) || (alpha == 0 && isFigure);
        }
        CHECK(covered > 1000);
        CHECK(wrong < covered / 200);
    }
}

TEST_CASE("the shader compiles with no version line, as glslViewer takes it") {
    Scene scene;
    scene.chain.links = GENERATE(0, 24);
    const std::string source = shaderOf(defaultWalk().edited(scene));
    CHECK_THAT(source, !containsText("#include") && !containsText("sampler") && !containsText("SHARED"));
    const HeadlessContext context;
    compile(GL_FRAGMENT_SHADER, source);
}

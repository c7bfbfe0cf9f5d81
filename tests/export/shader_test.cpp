#include <sstream>

#include <glad/gl.h>

#include "darkroom.hpp"
#include "exporting.hpp"
#include "shader/wave_series.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// The least at which the viewer takes one sample a pixel, as the shader does.
constexpr ivec2 kSize(600, 600);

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

/// In levels of 255, by the worst channel.
struct Difference {
    double onFigure = 0, onGround = 0;  ///< means
    double shareFarOff = 0;             ///< of the figure's pixels, counted over the whole picture
};

Difference differenceFromViewer(const Animation& animation, double phase) {
    constexpr int kFarOff = 64;
    Image outline, viewer;
    {
        Darkroom darkroom({});
        outline = darkroom.renderer.picture(animation, phase, {.size = kSize, .transparent = true});
        viewer = darkroom.renderer.picture(animation, phase, {.size = kSize});
    }
    const Image shown = Shadertoy(shaderOf(animation)).pictureAt((2 + phase) * animation.seconds());
    Difference difference;
    double covered = 0;
    for (std::size_t i = 0; i < shown.pixels.size(); i++) {
        const glm::ivec4 off = glm::abs(glm::ivec4(shown.pixels[i]) - glm::ivec4(viewer.pixels[i]));
        const int worst = std::max({off.r, off.g, off.b});
        const bool isFigure = outline.pixels[i].a > 0;
        covered += isFigure;
        (isFigure ? difference.onFigure : difference.onGround) += worst;
        difference.shareFarOff += worst > kFarOff;
    }
    REQUIRE(covered > 3000);
    return {difference.onFigure / covered, difference.onGround / (double(shown.pixels.size()) - covered),
            difference.shareFarOff / covered};
}

}  // namespace

TEST_CASE("the shader runs as GLSL ES 3.00 and shows a bare figure in the viewer's colours") {
    // The chain is whipped across a face that reacts.
    Scene jump;
    jump.chain.ball = true;
    jump.shading.look = Look::Clay;
    jump.camera.projection = Projection::Orthographic;
    jump.moves.playing = "jump";
    Scene convict;
    convict.chain.ball = true;
    const int which = GENERATE(0, 1, 2, 3);
    CAPTURE(which);
    const Difference difference = differenceFromViewer(which == 0   ? defaultWalk()
                                                       : which == 1 ? travellingClip()
                                                                    : Animation(which == 2 ? jump : convict),
                                                       0.37);
    CHECK(difference.onFigure < 5);
    CHECK(difference.onGround < 1);
    CHECK(difference.shareFarOff < 0.01);
}

TEST_CASE("the shader shows parts, paint, materials and swinging in the viewer's colours") {
    Dice dice(2);
    Scene scene;
    scene.parts = randomParts(dice, 8);
    for (PartDesign& part : scene.parts) part.swing = dice.flip() ? 0.9f : 0;
    scene.moves.playing = "run";
    const Difference difference = differenceFromViewer(Animation(scene), 0.37);
    CHECK(difference.onFigure < 8);
    CHECK(difference.onGround < 1);
    CHECK(difference.shareFarOff < 0.02);
}

TEST_CASE("the shader compiles with no version line, as glslViewer takes it, whatever a part is named") {
    Scene scene;
    scene.chain.links = GENERATE(0, 24);
    scene.shading.face = scene.chain.links > 0;
    if (GENERATE(false, true))
        scene.parts = {{.name = "*/ } // @motion {} \\", .on = "head", .shapes = {{}}}};
    const std::string source = shaderOf(defaultWalk().edited(scene));
    CHECK_THAT(source, !containsText("#include") && !containsText("sampler") && !containsText("SHARED") &&
                           !containsText("@"));
    const HeadlessContext context;
    compile(GL_FRAGMENT_SHADER, source);
}

TEST_CASE("the default shader is under 30 KB, keeps its names and lines, and holds no code for parts") {
    const std::string source = shaderOf(defaultWalk());
    CHECK(std::ssize(source) < 30'000);
    CHECK_THAT(source, containsText("float smin(float a, float b, float k) {\n\tfloat overlap = ") &&
                           !containsText("cylinderShape"));
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) CHECK(line.size() < 160);
}

TEST_CASE("a sum of waves keeps within its tolerance at every sample, a jerk and a jump included") {
    const WaveBasis basis(GENERATE(false, true), 48, 288);
    std::vector<vec3> path;
    for (int i = 0; i < basis.sampleCount(); i++) {
        const auto phase = float(basis.phaseOfSample(i));
        path.emplace_back(300 * std::sin(2 * kPi * phase), 900 * std::abs(phase - 0.3f),
                          phase > 0.6f ? 40 : 0);
    }
    std::vector<vec3> errors = path;
    const WaveSeries series = basis.fit(errors, 2);
    CHECK(series.terms.size() + series.bumps.size() < path.size() / 3);
    for (const vec3 error : errors) CHECK(glm::length(error) <= 2);
}

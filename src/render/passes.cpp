#include "passes.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kChainShadowTexels = 384, kSliceTexels = 384;

void clearColor() {
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

void blend(GLenum equation, GLenum source = GL_ONE, GLenum destination = GL_ONE) {
    glEnable(GL_BLEND);
    glBlendEquation(equation);
    glBlendFunc(source, destination);
}

void blendOver() {
    blend(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/// With screen.vert, only the pixels that a march has hit pass the depth test.
void testForHits() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
}

/// The variant of a marching program for the scene's normals. They follow it in the order of the enum.
Program withNormals(Program dome, const Scene& scene) {
    const int variant = scene.lesson.facets ? 2 : scene.shading.normals == Normals::Gradient ? 1 : 0;
    return Program(int(dome) + variant);
}

Program lightingFor(const Scene& scene) {
    if (scene.view.mode == ViewMode::Flat) return Program::LightUnshadowed;
    return scene.shading.look == Look::Toon ? Program::LightOutlined : Program::Light;
}

bool hasGround(const Shot& shot) { return !shot.options.transparent && shot.options.pass == Pass::Color; }

bool hasFloor(const Shot& shot) { return hasGround(shot) && shot.scene.view.mode == ViewMode::Scene; }

}  // namespace

Passes::Passes(ShaderLibrary shaders) : programs_(std::make_unique<Programs>(std::move(shaders))) {
    chainShadow_.resize(ivec2(kChainShadowTexels));
    slice_.resize(ivec2(kSliceTexels));
}

void Passes::replaceShaders(ShaderLibrary shaders) {
    auto programs = std::make_unique<Programs>(std::move(shaders));
    programs->compileAll();
    programs_ = std::move(programs);
}

void Passes::drawQuads(Program program, int count) {
    if (count == 0) return;
    programs_->use(program);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void Passes::keepTo(Tile area) const {
    const int left = std::max(area.origin.x, firstColumn_);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, area.origin.y, std::max(area.origin.x + area.size.x - left, 0), area.size.y);
}

void Passes::drawMarks(Program program) {
    if (marks_.count == 0) return;
    markBuffer_.upload(&marks_.list, sizeof marks_.list);
    blendOver();
    drawQuads(program, marks_.count);
}

void Passes::begin(const Shot& shot, int firstColumn) {
    firstColumn_ = firstColumn;
    if (size_ != shot.tile.size) {
        size_ = shot.tile.size;
        for (const Texture* texture : {&depth_, &surfaces_, &lit_, &picture_}) texture->resize(size_);
    }
    packUniforms(shot, uniforms_);
    frameBuffer_.upload(&uniforms_.block, sizeof uniforms_.block);
    linkBuffer_.upload(&uniforms_.links, sizeof uniforms_.links);
    slice_.bind(gpu::kSliceUnit);
    lit_.bind(gpu::kLitUnit);
    chainShadow_.bind(gpu::kChainShadowUnit);
    surfaces_.bind(gpu::kSurfaceUnit);
    glBindVertexArray(noVertices_);
    for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE, GL_DITHER}) glDisable(feature);
}

void Passes::mapChainShadow() {
    chainShadowTarget_.bind();
    glViewport(0, 0, kChainShadowTexels, kChainShadowTexels);
    clearColor();
    blend(GL_MAX);
    drawQuads(Program::ChainShadow, uniforms_.linkCount);
    glDisable(GL_BLEND);
}

void Passes::mapSlice() {
    sliceTarget_.bind();
    glViewport(0, 0, kSliceTexels, kSliceTexels);
    const vec4 farthest(gpu::kSliceReach);
    glClearBufferfv(GL_COLOR, 0, &farthest.r);
    blend(GL_MIN);
    drawQuads(Program::SliceParts, uniforms_.coneCount);
    drawQuads(Program::SliceLinks, uniforms_.linkCount);
    glDisable(GL_BLEND);
}

void Passes::march(const Shot& shot) {
    surfaceTarget_.bind();
    glViewport(0, 0, size_.x, size_.y);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    const Scene& scene = shot.scene;
    // Only the outline looks at pixels that nothing hit.
    if (lightingFor(scene) == Program::LightOutlined)
        glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
    if (scene.view.mode == ViewMode::Flat) {
        const bool facets = scene.lesson.facets || scene.shading.normals == Normals::Gradient;
        drawQuads(facets ? Program::FlatLayerFacets : Program::FlatLayer, gpu::kLayerCount);
    } else if (scene.view.marcher == Marcher::Plain) {
        drawQuads(withNormals(Program::Plain, scene), 1);
    } else {
        drawQuads(withNormals(Program::Part, scene), uniforms_.coneCount);
    }
    if (scene.view.mode == ViewMode::Flat || scene.view.marcher == Marcher::Parts)
        drawQuads(Program::Link, uniforms_.linkCount);
    glDisable(GL_DEPTH_TEST);
}

void Passes::light(const Shot& shot) {
    litTarget_.bind();
    keepTo(uniforms_.subject);
    clearColor();
    testForHits();
    drawQuads(uniforms_.block.figure.inspection != 0 ? Program::Inspect : lightingFor(shot.scene), 1);
    glDisable(GL_DEPTH_TEST);
}

void Passes::drawGround(const Shot& shot) {
    pictureTarget_.bind();
    keepTo({ivec2(0), size_});
    if (!hasGround(shot)) {
        // A normal map's empty pixels face the eye.
        const vec4 empty = shot.options.transparent ? vec4(0) : vec4(0.5f, 0.5f, 1, 1);
        glClearBufferfv(GL_COLOR, 0, &empty.r);
        return;
    }
    if (!hasFloor(shot)) {
        drawQuads(shot.scene.view.mode == ViewMode::Flat ? Program::FlatGround : Program::Backdrop, 1);
        return;
    }
    const int floorRows = uniforms_.floor.size.y;
    keepTo({{0, floorRows}, {size_.x, size_.y - floorRows}});
    drawQuads(Program::Backdrop, 1);
    keepTo(uniforms_.floor);
    drawQuads(Program::Ground, 1);
    keepTo({ivec2(0), size_});
    blend(GL_FUNC_ADD, GL_DST_COLOR, GL_ZERO);
    drawQuads(Program::FloorShade, 1);
    findFloorMarks(shot, marks_);
    drawMarks(Program::FloorMark);
    glDisable(GL_BLEND);
}

void Passes::sumFloorShadows(const Shot& shot) {
    litTarget_.bind();
    keepTo(uniforms_.shadows);
    clearColor();
    blend(GL_FUNC_ADD);
    drawQuads(Program::ConeShadow, uniforms_.coneCount);
    drawQuads(Program::LinkShadow, uniforms_.linkCount);
    if (shot.scene.shading.look != Look::Toon) {
        drawQuads(Program::ConeContact, uniforms_.coneCount);
        drawQuads(Program::LinkContact, uniforms_.linkCount);
    }
    glDisable(GL_BLEND);
}

void Passes::layFigure(const Shot& shot) {
    pictureTarget_.bind();
    // Over nothing, the colour is kept as it is and coverage goes to alpha alone.
    if (shot.options.transparent)
        glDisable(GL_BLEND);
    else
        blendOver();
    testForHits();
    drawQuads(Program::Edge, 1);
    glDisable(GL_DEPTH_TEST);
}

void Passes::drawOverlays(const Shot& shot) {
    if (shot.options.pass != Pass::Color) return;
    keepTo({ivec2(0), size_});
    if (shot.scene.view.slice != SliceAxis::Off) {
        blendOver();
        drawQuads(Program::Slice, 1);
    }
    findScreenMarks(shot, marks_);
    drawMarks(Program::ScreenMark);
}

void Passes::draw(const Shot& shot, int firstColumn, const Observer& afterPass) {
    const auto done = [&afterPass](std::string_view name) {
        if (afterPass) afterPass(name);
    };
    begin(shot, firstColumn);
    done("upload");
    if (shot.scene.view.mode == ViewMode::Scene) mapChainShadow();
    if (shot.scene.view.slice != SliceAxis::Off) mapSlice();
    done("maps");
    keepTo(uniforms_.subject);
    march(shot);
    done("march");
    if (hasFloor(shot)) sumFloorShadows(shot);
    done("floor shadows");
    drawGround(shot);
    done("ground");
    light(shot);
    done("light");
    layFigure(shot);
    drawOverlays(shot);
    done("edges");
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

void Passes::drawWipeLine(const Shot& shot) {
    findWipeMarks(shot, marks_);
    drawMarks(Program::ScreenMark);
    glDisable(GL_BLEND);
}

float Passes::drawDepth(const Shot& shot) {
    begin(shot, 0);
    march(shot);
    return uniforms_.block.lens.farthest;
}

}  // namespace fieldwalk

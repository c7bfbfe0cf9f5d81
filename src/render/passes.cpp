#include "passes.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr int kChainShadowTexels = 384, kSliceTexels = 384;

void blendOver() {
    blend(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

unsigned switchesOf(const Shot& shot) {
    const Style& style = shot.style;
    return stageSwitchesOf(shot) | (style.normals == Normals::Gradient ? kGradientNormals : 0u) |
           (style.facets ? kFacetNormals : 0u) | (style.look == Look::Toon ? kToon : 0u);
}

bool hasGround(const PictureOptions& options) { return !options.transparent && options.pass == Pass::Color; }

bool hasFloor(const Sitting& sitting) {
    return hasGround(sitting.options) && sitting.shot.mode == ViewMode::Scene;
}

}  // namespace

Passes::Passes(ShaderLibrary shaders) : programs_(std::make_unique<Programs>(std::move(shaders))) {
    chainShadow_.resize(ivec2(kChainShadowTexels));
    slice_.resize(ivec2(kSliceTexels));
}

void Passes::replaceShaders(ShaderLibrary shaders) {
    auto programs = std::make_unique<Programs>(std::move(shaders));
    programs->compileAll();
    programs_ = std::move(programs);
    sculptShaders_.forget();
    sculpts_.forgetShaders();
    extras_.forgetShaders();
}

void Passes::drawOn(const Framebuffer& target, Tile area) const {
    drawInto(target, size_);
    keepTo(area);
}

void Passes::drawOnPicture(Tile area) const {
    const int left = std::max(area.origin.x, firstColumn_);
    drawOn(pictureTarget_,
           {{left, area.origin.y}, {std::max(area.origin.x + area.size.x - left, 0), area.size.y}});
}

void Passes::drawOver(const Cover& cover, Program program, unsigned switches) {
    if (!cover.isEmpty()) batches_.drawOver(cover, programs_->linked(program, switches));
}

void Passes::clear(const Framebuffer& target, const Cover& cover, unsigned switches) {
    drawOn(target);
    drawOver(cover, Program::Clear, switches);
}

void Passes::drawStrokes(const Shot& shot, std::span<const Stroke> strokes, unsigned switches) {
    if (strokes.empty()) return;
    const ViewSpace view(shot.camera);
    strokes = strokes.last(std::min<std::size_t>(strokes.size(), gpu::kMarkCount));
    gpu::MarkBlock block{};
    std::ranges::transform(strokes, block.marks.begin(), [&view](const Stroke& stroke) {
        return gpu::Mark{view.point(stroke.a), stroke.ra, view.point(stroke.b), stroke.rb, stroke.color};
    });
    markBuffer_.upload(&block, sizeof block);
    blendOver();
    programs_->drawQuads(Program::Mark, switches, int(strokes.size()));
}

void Passes::begin(const Sitting& sitting) {
    size_ = sitting.tile.size;
    if (targetSize_ != size_) targetSize_ = programs_->rehearsal ? smallestSizeLike(size_) : size_;
    firstColumn_ =
        int(std::lround(sitting.shot.leftEdge * float(sitting.options.size.x))) - sitting.tile.origin.x;
    for (Texture* texture : {&depth_, &surfaces_, &face_, &lit_, &picture_}) texture->resize(targetSize_);
    sculptShaders_.allow(sitting.options.compiling);
    sculpts_.prepare(sitting.shot);
    packUniforms(sitting, sculpts_.list(), uniforms_);
    extras_.prepare(sitting, uniforms_, sculptShaders_);
    stage_.prepare(sitting, uniforms_);
    frameBuffer_.upload(&uniforms_.block, sizeof uniforms_.block);
    linkBuffer_.upload(&uniforms_.links, sizeof uniforms_.links);
    neighbours_.upload({sizeof uniforms_.neighbours / sizeof(glm::ivec4), 1}, &uniforms_.neighbours);
    neighbours_.bind(gpu::kNeighbourUnit);
    slice_.bind(gpu::kSliceUnit);
    lit_.bind(gpu::kLitUnit);
    face_.bind(gpu::kFaceUnit);
    chainShadow_.bind(gpu::kChainShadowUnit);
    corners_.bind();
    for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE, GL_DITHER}) glDisable(feature);
}

void Passes::mapShadows(const Shot& shot) {
    chainShadowTarget_.bind();
    glViewport(0, 0, kChainShadowTexels, kChainShadowTexels);
    clearColor();
    blend(GL_MAX);
    programs_->drawQuads(Program::ChainShadow, 0, uniforms_.linkCount);
    glDisable(GL_BLEND);
    if (isDressed()) sculptLight_.mapShadow(shot, uniforms_.block, frameBuffer_, sculpts_, *programs_);
    if (extras_.any()) extras_.mapShade(batches_, *programs_);
}

void Passes::mapSlice(const Shot& shot) {
    drawInto(sliceTarget_, ivec2(kSliceTexels));
    const vec4 farthest(gpu::kSliceReach);
    glClearBufferfv(GL_COLOR, 0, &farthest.r);
    blend(GL_MIN);
    programs_->drawQuads(Program::SliceField, 0, uniforms_.coneCount);
    programs_->drawQuads(Program::SliceField, kLinks, uniforms_.linkCount);
    sculpts_.mapSlice(shot.field, ViewSpace(shot.camera), uniforms_.block.lens, *programs_);
    glDisable(GL_BLEND);
}

void Passes::clearSurfaces() {
    drawOn(surfaceTarget_);
    // Halos are tested against the depths wherever they are.
    if (stage_.hasHalos()) clearDepth();
    keepNearest();
    glDepthFunc(GL_ALWAYS);
    drawOver(uniforms_.surroundings, Program::Clear, kWords);
}

void Passes::march(const Shot& shot) {
    keepNearest();
    // Only the scene has a map of the sculpts' shadow.
    const unsigned switches =
        switchesOf(shot) | (isDressed() && shot.mode == ViewMode::Scene ? kDressed : 0u);
    const bool isPlain = shot.marcher == Marcher::Plain && shot.mode != ViewMode::Flat;
    if (shot.mode == ViewMode::Flat) {
        glDepthFunc(GL_ALWAYS);
        programs_->drawQuads(Program::FlatLayer, switches, gpu::kLayerCount);
        glDepthFunc(GL_LESS);
    } else if (isPlain) {
        programs_->drawQuads(Program::Plain, switches);
    } else {
        for (const Program program : {Program::ConeTip, Program::Cone})
            programs_->drawQuads(program, switches, uniforms_.coneCount);
    }
    if (!isPlain) programs_->drawQuads(Program::Link, switches, uniforms_.linkCount);
    sculpts_.march(shot.field, ViewSpace(shot.camera), uniforms_.block.lens, false, *programs_);
    if (extras_.any()) extras_.march(switchesOf(shot), sculptShaders_, batches_, *programs_);
    glDisable(GL_DEPTH_TEST);
}

void Passes::light(const Shot& shot) {
    surfaces_.bind(gpu::kSurfaceUnit);
    const bool inspects = uniforms_.block.figure.inspection != 0, isFlat = shot.mode == ViewMode::Flat;
    if (isDressed() && !inspects && !isFlat) sculptLight_.findOcclusion(uniforms_, batches_, *programs_);
    if (shot.face && !inspects) {
        testForHits();
        drawOn(faceTarget_, uniforms_.face);
        programs_->drawQuads(Program::Face);
        drawOn(faceTarget_);
        extras_.paintFaces(batches_, *programs_);
        glDisable(GL_DEPTH_TEST);
    }
    clear(litTarget_, uniforms_.subject);
    testForHits();
    if (extras_.any() && !inspects)
        drawOver(extras_.cover(), Program::Light,
                 kExtras | (extras_.isAllVinyl() ? 0u : kDressed) | switchesOf(shot));
    drawOver(inspects ? uniforms_.subject : uniforms_.figure, inspects ? Program::Inspect : Program::Light,
             (isDressed() ? kDressed : 0u) | (isFlat ? kUnshadowed : 0u) | crowding() | switchesOf(shot));
    if (shot.style.look == Look::Toon && !inspects) inkOutlines();
    glDisable(GL_DEPTH_TEST);
}

void Passes::inkOutlines() {
    const auto findSeeds = [this](Texture& seeds, const Framebuffer& target, unsigned stage) {
        seeds.resize(targetSize_);
        glDisable(GL_DEPTH_TEST);
        clear(target, uniforms_.surroundings, kWords);
        testForHits();
        drawOver(uniforms_.subject, Program::Outline, stage);
        seeds.bind(gpu::kOutlineUnit);
    };
    findSeeds(seeds_, seedTarget_, 0);
    findSeeds(rowSeeds_, rowSeedTarget_, kRows);
    blendOver();
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    drawOn(litTarget_);
    drawOver(uniforms_.subject, Program::Outline, kColumns);
    glDisable(GL_BLEND);
}

void Passes::drawGround(const Sitting& sitting) {
    drawOnPicture({ivec2(0), size_});
    if (!hasGround(sitting.options)) {
        // A normal map's empty pixels face the eye.
        const vec4 empty = sitting.options.transparent ? vec4(0) : vec4(0.5f, 0.5f, 1, 1);
        glClearBufferfv(GL_COLOR, 0, &empty.r);
        return;
    }
    if (!hasFloor(sitting)) {
        programs_->drawQuads(Program::Ground,
                             sitting.shot.mode == ViewMode::Flat ? kFlatGround : kBackdropOnly);
        return;
    }
    const int floorRows = uniforms_.floor.size.y;
    drawOnPicture({{0, floorRows}, {size_.x, size_.y - floorRows}});
    const std::optional<ShownStage>& stage = sitting.shot.stage;
    programs_->drawQuads(stage ? programOf(stage->skyline) : Program::Ground, kBackdropOnly);
    drawOnPicture(uniforms_.floor);
    programs_->drawQuads(stage ? programOf(stage->terrain) : Program::Ground, stageSwitchesOf(sitting.shot));
    blend(GL_FUNC_ADD, GL_DST_COLOR, GL_ZERO);
    drawOnPicture({ivec2(0), size_});
    drawOver(uniforms_.shadows, Program::FloorShade, crowding() | stageSwitchesOf(sitting.shot));
    drawStrokes(sitting.shot, sitting.shot.floorStrokes, kOnFloor);
    glDisable(GL_BLEND);
}

void Passes::sumFloorShadows(const Shot& shot) {
    if (isDressed()) sculptLight_.blurForFloor(uniforms_.block.sculptLight, *programs_);
    clear(litTarget_, uniforms_.shadows);
    blend(GL_FUNC_ADD);
    programs_->drawQuads(Program::FloorShadow, 0, uniforms_.coneCount);
    programs_->drawQuads(Program::FloorShadow, kLinks, uniforms_.linkCount);
    if (shot.style.look != Look::Toon) {
        programs_->drawQuads(Program::FloorContact, 0, uniforms_.floorOccluderCount);
        programs_->drawQuads(Program::FloorContact, kLinks, uniforms_.linkCount);
    }
    if (isDressed()) programs_->drawQuads(Program::SculptFloor);
    glDisable(GL_BLEND);
}

void Passes::layFigure(const PictureOptions& options) {
    // Over nothing, the colour is kept as it is and coverage goes to alpha alone.
    if (!options.transparent) blendOver();
    testForHits();
    drawOnPicture({ivec2(0), size_});
    drawOver(uniforms_.subject, Program::Edge);
    glDisable(GL_DEPTH_TEST);
}

void Passes::drawOverlays(const Shot& shot) {
    drawOnPicture({ivec2(0), size_});
    stage_.drawHalos(*programs_);
    if (shot.slice) {
        blendOver();
        programs_->drawQuads(Program::Slice);
    }
    drawStrokes(shot, shot.screenStrokes, 0);
}

void Passes::draw(const Sitting& sitting, const Observer& afterPass) {
    const auto done = [&afterPass](std::string_view name) {
        if (afterPass) afterPass(name);
    };
    const Shot& shot = sitting.shot;
    begin(sitting);
    done("upload");
    if (shot.mode == ViewMode::Scene && uniforms_.block.figure.inspection == 0) mapShadows(shot);
    if (shot.slice) mapSlice(shot);
    done("maps");
    if (!sitting.options.sameSurfaces || sitting.tile.size != sitting.options.size) {
        clearSurfaces();
        march(shot);
    }
    done("march");
    if (hasFloor(sitting)) sumFloorShadows(shot);
    done("floor shadows");
    drawGround(sitting);
    done("ground");
    light(shot);
    done("light");
    layFigure(sitting.options);
    if (sitting.options.pass == Pass::Color) drawOverlays(shot);
    done("edges");
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

void Passes::rehearse(const Sitting& sitting, Rehearsal& rehearsal) {
    // Drivers finish compiling a program when it first draws, so that must happen, but to no pixels.
    glEnable(GL_RASTERIZER_DISCARD);
    programs_->rehearsal = &rehearsal;
    const auto finish = [](Programs* programs) {
        programs->rehearsal = nullptr;
        glDisable(GL_RASTERIZER_DISCARD);
    };
    const std::unique_ptr<Programs, decltype(finish)> finishing(programs_.get(), finish);
    draw(sitting, {});
}

float Passes::drawDepth(const Sitting& sitting) {
    begin(sitting);
    drawOn(surfaceTarget_);
    clearDepth();
    march(sitting.shot);
    glDisable(GL_SCISSOR_TEST);
    return uniforms_.block.lens.farthest;
}

}  // namespace fieldwalk

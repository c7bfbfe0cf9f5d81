#include <algorithm>

#include <fmt/format.h>

#include "command.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/io/sudden_exit.hpp"
#include "fieldwalk/picture/film.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk::cli {
namespace {

/// Distances as greys, for looking at: white is the nearest, dark the farthest, and clear nothing.
Image depthAsGreys(const DepthImage& depth, bool transparent) {
    float nearest = 1e30f, farthest = 0;
    for (const float distance : depth.pixels) {
        if (distance > 0) nearest = std::min(nearest, distance);
        farthest = std::max(farthest, distance);
    }
    Image image(depth.size);
    std::ranges::transform(depth.pixels, image.pixels.begin(), [&](float distance) {
        if (distance == 0) return Rgba(0, 0, 0, transparent ? 0 : 255);
        const float grey = 255 - 215 * (distance - nearest) / std::max(farthest - nearest, 1e-6f);
        return Rgba(vec4(grey, grey, grey, 255));
    });
    return image;
}

void runRender(const Arguments& arguments) {
    const std::string path = arguments.text("--output").value_or("");
    const std::string pass = lowerCase(arguments.text("--pass").value_or("color"));
    if (pass != "color" && pass != "depth" && pass != "normal")
        throw InputError(fmt::format("--pass must be color, depth or normal, not \"{}\"", pass));
    const std::string extension = lowerCaseExtension(path);
    if (extension != ".png" && (extension != ".pfm" || pass != "depth"))
        throw InputError(fmt::format("cannot write {}: render writes .png, or .pfm with --pass depth", path));
    const double phase = arguments.number("--phase").value_or(0);
    const PictureOptions options{.size = arguments.size("--size").value_or(PictureOptions().size),
                                 .pass = pass == "normal" ? Pass::Normal : Pass::Color,
                                 .transparent = arguments.has("--transparent")};
    const Animation animation = arguments.animation();
    std::vector<std::filesystem::path> sources = filesReadBy(animation.scene());
    sources.push_back(arguments.scenePath());
    checkIsNoSource(path, sources);
    PendingFile file(path);

    checkMemoryToDraw(options.size);
    const HeadlessContext context;
    SceneRenderer renderer(arguments.shaders());
    if (pass != "depth")
        file.append(encodePng(photograph(renderer, animation, phase, options)));
    else if (extension == ".pfm")
        file.append(encodePfm(renderer.depth(animation, phase, options.size)));
    else
        file.append(
            encodePng(depthAsGreys(renderer.depth(animation, phase, options.size), options.transparent)));
    file.commit();
}

}  // namespace

Command renderCommand() {
    return {"render",
            "Draw one picture, with no display needed",
            {{"-o,--output", "FILE", "A .png file, or .pfm for distances in metres with --pass depth", true},
             {"--phase", "P", "The moment, from 0 to 1 over the stride or clip (default 0)"},
             {"--size", "WxH", "In pixels, up to 8192 a side (default 1280x720)"},
             {"--pass", "color|depth|normal", "What to draw (default color)"},
             shaderOption(),
             {"--transparent", "", "Leave out the floor and the backdrop"}},
            runRender};
}

}  // namespace fieldwalk::cli

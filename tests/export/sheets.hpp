// A sprite sheet, exported and read back.
#pragma once

#include <nlohmann/json.hpp>

#include "exporting.hpp"

namespace fieldwalk::test {

struct ReadSheet {
    ReadSheet(const Animation& animation, const ExportRequest& request) {
        const ScratchFolder folder;
        summary = exportTo(folder / "a.png", animation, request).summary;
        json = nlohmann::json::parse(contentsOf(folder / "a.json"));
        godot = contentsOf(folder / "a.tres");
        image = readPng(folder / "a.png");
        for (const auto& frame : json["frames"]) {
            const auto& box = frame["frame"];
            const ivec2 corner(box["x"].get<int>(), box["y"].get<int>());
            Image& cell = cells.emplace_back(ivec2(box["w"].get<int>(), box["h"].get<int>()));
            for (int y = 0; y < cell.size.y; y++)
                std::copy_n(&image.at(corner.x, corner.y + y), cell.size.x, &cell.at(0, y));
        }
    }

    std::string summary, godot;
    nlohmann::json json;
    Image image;
    std::vector<Image> cells;
};

/// The first and last pixels of the box around what is mostly opaque, in the topmost `rows` of it.
inline std::pair<ivec2, ivec2> boxOfFigure(const Image& image, int rows = kLargestPicture) {
    ivec2 low = image.size, high(-1);
    for (int y = 0; y < image.size.y && y < low.y + rows; y++)
        for (int x = 0; x < image.size.x; x++)
            if (image.at(x, y).a > 127) {
                low = glm::min(low, {x, y});
                high = glm::max(high, {x, y});
            }
    return {low, high};
}

inline int heightOfFigure(const Image& image) {
    return boxOfFigure(image).second.y - boxOfFigure(image).first.y + 1;
}

inline Scene unchained(Scene scene = {}) {
    scene.chain.links = 0;
    return scene;
}

}  // namespace fieldwalk::test

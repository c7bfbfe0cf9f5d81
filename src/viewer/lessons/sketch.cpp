#include "lessons/sketch.hpp"

#include "ui/scales.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kSketchContours = 0.1f;   ///< apart, in the plane's units
constexpr float kMostMapPixels = 6e5f;    ///< so that a slider stays quick on a large display
constexpr float kOutsideDimming = 0.45f;  ///< so that what is drawn over it stands out

/// One pixel fewer each way, since a contour's width comes from the next distances along.
Image painted(const Raster<float>& distances, float pixel) {
    const float toHeights = scales::kContourSpacing / kSketchContours;
    Image image(distances.size - 1);
    for (int y = 0; y < image.size.y; y++)
        for (int x = 0; x < image.size.x; x++) {
            const float distance = distances.at(x, y);
            const float slope = glm::length(vec2(distances.at(x + 1, y), distances.at(x, y + 1)) - distance);
            const float width = 1.3f * std::max(slope, 0.3f * pixel);
            const float light = 1 - kOutsideDimming * std::clamp(distance / width - 0.5f, 0.0f, 1.0f);
            image.at(x, y) =
                Rgba(scales::distanceColor(distance * toHeights, width * toHeights) * (255 * light), 255);
        }
    return image;
}

}  // namespace

Sketch::Sketch(Box box, vec2 center, vec2 extent)
    : box_(box),
      center_(center),
      scale_(std::max(std::min(box.size().x / extent.x, box.size().y / extent.y), 1.0f)) {
    pen().PushClipRect(box.low, box.high, true);
}

Sketch::~Sketch() { pen().PopClipRect(); }

void Sketch::line(vec2 from, vec2 to, ImU32 color, float width) const {
    pen().AddLine(inWindow(from), inWindow(to), color, std::max(onBoard(width), 1.0f));
}

void Sketch::dashes(vec2 from, vec2 to, ImU32 color) const {
    const int pieces = 2 * int(glm::distance(from, to) * scale_ / onBoard(16)) + 1;
    const vec2 piece = (to - from) / float(pieces);
    for (int i = 0; i < pieces; i += 2) line(from + piece * float(i), from + piece * float(i + 1), color, 2);
}

void Sketch::arrow(vec2 from, vec2 to, ImU32 color) const {
    const float length = glm::distance(from, to);
    if (length * scale_ < 1) return;
    const vec2 head = (to - from) * std::min(onBoard(16) / scale_ / length, 1.0f);
    const vec2 side = 0.45f * vec2(-head.y, head.x);
    line(from, to - 0.8f * head, color, 4);
    pen().AddTriangleFilled(inWindow(to), inWindow(to - head - side), inWindow(to - head + side), color);
}

void Sketch::curve(const std::function<vec2(float)>& pointAt, ImU32 color, float width) const {
    constexpr int kPieces = 160;
    for (int i = 0; i <= kPieces; i++) pen().PathLineTo(inWindow(pointAt(float(i) / kPieces)));
    pen().PathStroke(color, 0, std::max(onBoard(width), 1.0f));
}

void Sketch::circle(vec2 center, float radius, ImU32 color, unsigned fillAlpha) const {
    constexpr int kSides = 96;
    if (fillAlpha > 0)
        pen().AddCircleFilled(inWindow(center), radius * scale_, withAlpha(color, fillAlpha), kSides);
    pen().AddCircle(inWindow(center), radius * scale_, color, kSides, onBoard(2));
}

void Sketch::dot(vec2 point, ImU32 color, float radius) const {
    pen().AddCircleFilled(inWindow(point), onBoard(radius + 2), kSunkenColor);
    pen().AddCircleFilled(inWindow(point), onBoard(radius), color);
}

void Sketch::label(vec2 point, vec2 align, std::string_view text, ImU32 color) const {
    drawPlacard(inWindow(point) + (0.5f - align) * onBoard(20), align, text, color);
}

void Sketch::caption(std::string_view text, ImU32 color) const {
    drawPlacard(box_.low + onBoard(10), {0, 0}, text, color);
}

std::optional<vec2> Sketch::dragged() const {
    const Touch state = touch("diagram", box_);
    if (state.hovered || state.held) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!state.held) return std::nullopt;
    return inPlane(
        glm::clamp(vec2(ImGui::GetIO().MousePos), box_.low + onBoard(10), box_.high - onBoard(10)));
}

Box drawPlacard(vec2 anchor, vec2 align, std::string_view text, ImU32 color) {
    return drawTag(anchor, align, text, color, {Type::Listing, onBoard(16, 8), onBoard(7)});
}

void FieldMap::draw(const Sketch& sketch, std::vector<float> inputs,
                    const std::function<float(vec2)>& distanceAt) {
    const Box box = sketch.box();
    const vec2 wanted = glm::max(box.size() * vec2(ImGui::GetIO().DisplayFramebufferScale), 1.0f);
    const vec2 size = glm::ceil(wanted * std::min(std::sqrt(kMostMapPixels / (wanted.x * wanted.y)), 1.0f));
    const vec2 corner = sketch.inPlane(box.low), pixel = (sketch.inPlane(box.high) - corner) / size;
    inputs.insert(inputs.end(), {size.x, size.y, corner.x, corner.y});
    if (texture_.isEmpty() || inputs != inputs_) {
        Raster<float> distances(ivec2(size) + 1);
        for (int y = 0; y < distances.size.y; y++)
            for (int x = 0; x < distances.size.x; x++)
                distances.at(x, y) = distanceAt(corner + pixel * (vec2(x, y) + 0.5f));
        texture_ = Texture(painted(distances, pixel.x));
        inputs_ = std::move(inputs);
    }
    pen().AddImage(texture_.id(), box.low, box.high);
}

}  // namespace fieldwalk::viewer

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "model/slider_scale.hpp"
#include "ui/color_widgets.hpp"
#include "ui/panel_rows.hpp"

namespace fieldwalk::viewer {
namespace {

std::string unitText(const std::string& unit) {
    if (unit == "degrees") return "°";
    return unit == "x" || unit.starts_with("x ") ? "×" + unit.substr(1) : unit;
}

/// One setting's control, for one frame.
class Row {
public:
    Row(Studio& studio, const Setting& setting, std::string_view label)
        : studio_(studio),
          setting_(setting),
          label_(label.empty() ? setting.label : label),
          value_(setting.get(studio.scene())),
          default_(setting.byDefault) {}

    void number() {
        const SliderScale scale(setting_);
        const double number = std::get<double>(value_);
        const std::string shown = scale.text(number), unit = unitText(setting_.unit);
        Box row = takeRow(px(40));
        Box top = row.cutTop(px(22));
        const float width = std::max(px(76), textSize(shown).x + textSize(unit, Type::Small).x + px(20));
        typed(shown, unit, top.cutRight(width));
        caption(top);
        const auto share =
            slider(setting_.key, scale.shareOf(number), scale.shareOf(std::get<double>(default_)), row);
        explain();
        if (share) drag([&](Scene& scene) { setNearestValid(scene, setting_, scale.valueAt(*share)); });
    }

    void onOff() {
        Box row = takeRow(px(26));
        const bool on = std::get<bool>(value_);
        const bool flipped = toggle(setting_.key, on, row.cutRight(px(48)));
        explain();
        if (caption(row) || flipped) commit(!on);
    }

    void choice() {
        std::vector<std::string> labels;
        float width = px(4);
        for (const std::string& name : setting_.choices) {
            labels.push_back(titled(name));
            width += textSize(labels.back(), Type::Small).x + px(14);
        }
        const auto& names = setting_.choices;
        const int current = int(std::ranges::find(names, std::get<std::string>(value_)) - names.begin());
        Box row = takeRow(px(28));
        const float beside = std::max(width, std::round(0.55f * row.size().x));
        const bool sideBySide = width <= row.size().x;
        const bool oneLine = beside + textSize(label_).x + px(28) <= row.size().x;
        const Box control = oneLine ? row.cutRight(beside) : takeRow(px(28));
        caption(oneLine ? row : row.cutBottom(px(22)));
        const auto picked =
            (sideBySide ? segmented : dropDown)(setting_.key, labels, current, control, setting_.help);
        if (picked) commit(names[*picked]);
    }

    void color() {
        Box row = takeRow(px(26));
        const std::string& hex = std::get<std::string>(value_);
        const vec3 shade = colorOfHex(hex);
        const Box swatch = row.cutRight(px(40)).inset(px(0, 2));
        row.cutRight(px(4));
        typed(hex, {}, row.cutRight(px(84)));
        caption(row);
        const bool clicked = touch(setting_.key, swatch).clicked;
        explain();
        fill(swatch, rgb(shade), px(6));
        const auto picked = colorPicker(setting_.key, shade, swatch, clicked);
        if (picked) drag([&](Scene& scene) { set(scene, setting_, hexOf(*picked)); });
    }

    void vector() {
        Box row = takeRow(px(26));
        const float width = std::floor((row.size().x - px(80)) / 3);
        Box fields = row.cutRight(3 * width);
        caption(row);
        for (std::size_t axis = 0; axis < 3; axis++)
            component(axis, fields.cutLeft(width).cutRight(width - px(4)));
    }

    void text() {
        Box row = takeRow(px(26));
        const Box field = row.cutRight(0.62f * row.size().x);
        fill(field, kSunkenColor, px(6));
        typed(toText(value_), {}, field);
        caption(row);
    }

private:
    using Change = std::function<void(Scene&)>;

    void edit(const Change& change) {
        Scene scene = studio_.scene();
        if (studio_.attempt([&] { change(scene); })) studio_.edit(std::move(scene), setting_.label);
    }

    /// One of three numbers: dragged across, or clicked and typed.
    void component(std::size_t axis, Box box) {
        const bool isAngle = setting_.unit == "degrees";
        const std::string name = fmt::format("{} {}", setting_.key, "xyz"[axis]);
        Triple three = std::get<Triple>(value_);
        fill(box, kSunkenColor, px(6));
        fill(box.inset(px(6, 0)).cutBottom(px(2)), withAlpha(kAxisColors[axis], 170), px(1));
        const auto entry =
            typedValue(name, fmt::format("{:g}", std::round(three[axis] * 1e3) / 1e3 + 0.0), {}, box);
        const bool dragged = ImGui::IsItemActive() && ui().typingId == 0 &&
                             ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4));
        tip(setting_.help, "Drag across it, or click to type");
        if (entry)
            edit([&](Scene& scene) {
                const auto number = parseNumber(trimmed(*entry));
                if (!number)
                    throw InputError(
                        fmt::format("{} must be a number, not \"{}\"", label_, abridged(*entry)));
                three[axis] = *number;
                set(scene, setting_, three);
            });
        const ImGuiIO& io = ImGui::GetIO();
        if (!dragged || io.MouseDelta.x == 0) return;
        const double step = (isAngle ? 1 : 0.01) * (io.KeyShift ? 0.1 : 1);
        three[axis] = std::round((three[axis] + step * io.MouseDelta.x) * 1e3) / 1e3;
        try {
            Scene scene = studio_.scene();
            set(scene, setting_, three);
            studio_.document.drag(std::move(scene), setting_.label);
        } catch (const InputError&) {
            return;  // like a slider, it stops where the scene would stop being valid
        }
    }

    void commit(const Value& value) {
        edit([&](Scene& scene) { set(scene, setting_, value); });
    }

    void drag(const Change& change) {
        studio_.attempt([&] {
            Scene scene = studio_.scene();
            change(scene);
            studio_.document.drag(std::move(scene), setting_.label);
        });
    }

    std::string defaultText() const {
        const bool* on = std::get_if<bool>(&default_);
        const std::string text = on ? (*on ? "on" : "off") : toText(default_);
        return text.empty() ? "none" : text;
    }

    void explain() const {
        if (!wantsTip()) return;
        const bool isNumber = std::holds_alternative<double>(value_);
        const std::string range =
            isNumber ? fmt::format("{} {}  ·  ", rangeText(setting_), unitText(setting_.unit)) : "";
        tip(setting_.help, fmt::format("{}default {}  ·  {}", range, defaultText(), setting_.key));
    }

    void typed(const std::string& shown, std::string_view unit, Box box) {
        const auto entry = typedValue(setting_.key + " value", shown, unit, box);
        tip("Click to type a value");
        if (entry) edit([&](Scene& scene) { setFromText(scene, setting_.key, *entry); });
    }

    /// The label, followed by the reset button where there is something to reset. Returns whether the label
    /// was clicked.
    bool caption(Box box) {
        const std::string shown = fitted(label_, box.size().x - px(22));
        const Box words = box.cutLeft(std::round(textSize(shown).x) + px(2));
        const bool clicked = touch(setting_.key + " label", words).clicked;
        explain();
        drawText(words.point(kAlignLeft), kAlignLeft, shown, kLabelColor);
        if (value_ == default_ || setting_.required) return clicked;
        if (iconButton(setting_.key + " reset", Icon::Reset, box.cutLeft(px(20)))) commit(default_);
        if (wantsTip()) tip("Back to the default, " + defaultText());
        return clicked;
    }

    Studio& studio_;
    const Setting& setting_;
    std::string label_;
    Value value_, default_;
};

}  // namespace

void settingRow(Studio& studio, const Setting& setting, std::string_view label) {
    Row row(studio, setting, label);
    switch (setting.kind) {
        case Kind::Real:
        case Kind::Integer: return row.number();
        case Kind::Switch: return row.onOff();
        case Kind::Choice: return row.choice();
        case Kind::Color: return setting.choices.empty() ? row.color() : row.text();
        case Kind::Vector: return row.vector();
        case Kind::Text: return row.text();
    }
}

}  // namespace fieldwalk::viewer

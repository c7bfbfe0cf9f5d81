#include "panels/export/rows.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk::viewer {

Box labelledRow(std::string_view label) {
    Box row = takeRow(px(28));
    drawText(row.cutLeft(px(92)).point(kAlignLeft), kAlignLeft, label);
    return row;
}

std::optional<int> numberRow(Studio& studio, const std::string& label, const std::string& shown,
                             std::string_view unit, ivec2 range) {
    const auto typed = typedValue("export." + lowerCase(label), shown, unit, labelledRow(label));
    if (!typed || *typed == shown) return std::nullopt;
    const auto number = parseNumber(trimmed(*typed));
    if (number && *number >= range[0] && *number <= range[1] && *number == std::floor(*number))
        return int(*number);
    studio.notices.warn(fmt::format("{} must be a whole number from {} to {}, not \"{}\"", label, range[0],
                                    range[1], *typed));
    return std::nullopt;
}

void switchRow(const std::string& label, bool& on, std::string_view help) {
    const Box row = takeRow(px(28));
    drawText(row.point(kAlignLeft), kAlignLeft, label);
    if (toggle("export." + lowerCase(label), on, row)) on = !on;
    tip(help);
}

template <typename Number>
bool autoNumberRow(Studio& studio, const std::string& label, std::optional<Number>& number,
                   std::string_view unit, double least, double most) {
    const std::string shown = number ? fmt::format("{}", *number) : "auto";
    const auto typed =
        typedValue("export." + lowerCase(label), shown, number ? unit : "", labelledRow(label));
    if (!typed || *typed == shown) return false;
    const double value =
        trimmed(*typed).empty() || sameName(*typed, "auto") ? 0 : parseNumber(trimmed(*typed)).value_or(-1);
    if (value == 0 || (value >= least && value <= most && Number(value) == value)) {
        number = value == 0 ? std::nullopt : std::optional(Number(value));
        return true;
    }
    studio.notices.warn(fmt::format("{} must be auto, or a {}number from {} to {}, not \"{}\"", label,
                                    std::is_integral_v<Number> ? "whole " : "", least, most, *typed));
    return false;
}

template bool autoNumberRow(Studio&, const std::string&, std::optional<int>&, std::string_view, double,
                            double);
template bool autoNumberRow(Studio&, const std::string&, std::optional<double>&, std::string_view, double,
                            double);

}  // namespace fieldwalk::viewer

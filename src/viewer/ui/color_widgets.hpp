// Choosing a colour. Colours are sRGB, in steps that "#rrggbb" can spell.
#pragma once

#include "fieldwalk/field/coat.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

/// The full picker, in a menu under `anchor`. Returns the colour while it is being changed.
std::optional<vec3> colorPicker(const std::string& name, vec3 current, Box anchor, bool open);

/// Three rows of nine: the character's own colours, ready ones, and the way to the full picker.
std::optional<Tint> colorChooser(const std::string& name, const Tint& current, const Palette& palette,
                                 Box box);

}  // namespace fieldwalk::viewer

// The viewer's controls. Those without a box take the next row of the window.
#pragma once

#include <optional>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/icons.hpp"

namespace fieldwalk::viewer {

/// True once the pointer has rested on the last item.
bool wantsTip();
/// Explains the last item, once the pointer has rested on it.
void tip(std::string_view text, std::string_view detail = {});

void heading(std::string_view text);
/// A small paragraph.
void note(std::string_view text, ImU32 color = kMutedColor);
/// A heading that hides what follows until it is clicked. Returns whether it is open.
bool fold(const std::string& title, bool openAtFirst = false);
void progressBar(float share);

enum class Emphasis { Quiet, Normal, Primary };
bool button(const std::string& label, Box box, Emphasis emphasis = Emphasis::Normal);
bool button(const std::string& label, Emphasis emphasis = Emphasis::Normal);
float buttonWidth(std::string_view label);
bool iconButton(const std::string& name, Icon icon, Box box, ImU32 color = kMutedColor);

/// An icon over a label, lit while it is `on`.
bool toolButton(const std::string& name, std::string_view label, Icon icon, bool on, Box box);
/// The same, on one line.
bool switchChip(const std::string& label, Icon icon, bool on, Box box);

/// One of a few choices, side by side. Returns the one clicked. `help` is each one's tooltip.
std::optional<int> segmented(const std::string& name, const std::vector<std::string>& labels, int current,
                             Box box, std::string_view help = {});
/// One of many choices, in a menu. Returns the one clicked.
std::optional<int> dropDown(const std::string& name, const std::vector<std::string>& labels, int current,
                            Box box, std::string_view help = {});
/// A row of an open popup.
bool menuItem(const std::string& label, std::string_view keys = {}, bool ticked = false);
/// Opens the popup `name` under `anchor` when `open` is true. Where it returns true, call ImGui::EndPopup.
bool beginMenu(const std::string& name, Box anchor, bool open);

/// A switch at the right end of `box`, all of which can be clicked. Returns whether it was.
bool toggle(const std::string& name, bool on, Box box);
/// A track with a knob at `share` and a notch at `notch`, both 0 to 1. Returns where it is dragged to.
std::optional<float> slider(const std::string& name, float share, float notch, Box box);

/// A line of editable text. Returns whether Enter was pressed in it.
bool textField(const std::string& name, std::string& text, Box box, const char* hint = "");
/// A value and its unit that become a text field when clicked. Returns what was typed, when it is finished.
std::optional<std::string> typedValue(const std::string& name, const std::string& value,
                                      std::string_view unit, Box box);

/// The next row: a label, and such a value in a field of its own.
std::optional<std::string> typedRow(const std::string& name, std::string_view label, const std::string& value,
                                    std::string_view unit = {});

/// Begins a centred dialog over a dimmed window. Where it returns true, call ImGui::EndPopup.
bool beginDialog(const char* name, bool shown, std::string_view title, float width);

}  // namespace fieldwalk::viewer

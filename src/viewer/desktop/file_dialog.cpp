#include <utility>

#include "shell/dialogs.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {
namespace {

namespace fs = std::filesystem;

/// The path, without as many leading folders as it takes to fit.
std::string tailOf(const fs::path& folder, float width) {
    std::string text = folder.string();
    for (std::size_t slash = 0; textSize(text).x > width && slash != std::string::npos;) {
        slash = folder.string().find(char(fs::path::preferred_separator), slash + 1);
        if (slash != std::string::npos) text = "…" + folder.string().substr(slash);
    }
    return fitted(text, width);
}

void placeBar(FileBrowser& browser) {
    Box row = takeRow(px(30));
    if (iconButton("Up", Icon::Up, row.cutLeft(px(30)))) browser.enter(browser.folder().parent_path());
    tip("The folder that holds this one");
    if (button("Home", row.cutRight(buttonWidth("Home")), Emphasis::Quiet))
        browser.enter(FileBrowser::home());
    row.cutLeft(px(8));
    drawText(row.point(kAlignLeft), kAlignLeft, tailOf(browser.folder(), row.size().x), kMutedColor);
}

/// Returns the entry that was clicked.
std::optional<FileBrowser::Entry> entryList(const FileBrowser& browser) {
    const vec2 size(ImGui::GetContentRegionAvail().x, px(270));
    fill(Box::at(ImGui::GetCursorScreenPos(), size), kSunkenColor, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec2(0));
    compat::beginPaddedChild("entries", size);
    std::optional<FileBrowser::Entry> clicked;
    for (const FileBrowser::Entry& entry : browser.entries()) {
        Box row = takeRow(px(28));
        if (!ImGui::IsItemVisible()) continue;
        const Touch state = touch("entry/" + entry.name, row);
        if (state.hovered || entry.name == browser.name)
            fill(row, state.hovered ? kRaisedColor : kHoverColor, px(5));
        drawIcon(entry.isFolder ? Icon::Folder : Icon::File, row.cutLeft(px(34)).center(), px(16),
                 entry.isFolder ? kMutedColor : kAccentColor);
        drawText(row.point(kAlignLeft), kAlignLeft, fitted(entry.name, row.size().x));
        if (state.grabbed) clicked = entry;
    }
    if (browser.entries().empty())
        drawText(takeRow(px(240)).center(), kAlignCenter, "No folders or matching files here", kFaintColor);
    if (clicked && clicked->isFolder) ImGui::SetScrollY(0);
    takeRow(0);
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    return clicked;
}

}  // namespace

bool FileDialog::drawContents(FileBrowser& browser) {
    placeBar(browser);
    bool accepted = false;
    if (const auto entry = entryList(browser)) {
        // The second click of a double click on a folder lands on whatever has taken its place.
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        accepted = twice && entry->name == browser.name;
        if (!twice && entry->isFolder) browser.enter(browser.folder() / entry->name);
        if (!twice && !entry->isFolder && !browser.request().choosingFolder) browser.name = entry->name;
    }
    takeRow(px(2));
    Box row = takeRow(px(32));
    const std::string verb = browser.askingToReplace() ? "Replace" : browser.request().verb;
    ImGui::PushID("file dialog");
    accepted |= button(verb, row.cutRight(px(92)), Emphasis::Primary);
    row.cutRight(px(8));
    const bool cancelled = button("Cancel", row.cutRight(px(80))) || ui().escapePressed;
    ImGui::PopID();
    row.cutRight(px(12));
    if (framesToFocus_ > 0 && --framesToFocus_ == 0) ImGui::SetKeyboardFocusHere();
    textField("file name", browser.name, row, "Name or path");
    accepted |= ui().enterPressed;

    if (browser.askingToReplace()) note(browser.question(), kAccentColor);
    note(browser.problem(), kProblemColor);
    takeRow(0);
    if (accepted) framesToFocus_ = 2;
    return cancelled || (accepted && browser.accept());
}

void FileDialog::draw(Studio& studio) {
    if (studio.fileRequest && !browser_) {
        const fs::path beside = studio.document.path().parent_path();
        const fs::path last = lastFolders_[studio.fileRequest->verb];
        browser_.emplace(*std::exchange(studio.fileRequest, std::nullopt), !last.empty()    ? last
                                                                           : beside.empty() ? "."
                                                                                            : beside);
        framesToFocus_ = 2;
    }
    if (!beginDialog("file dialog", isOpen(), browser_ ? browser_->request().title : "", px(600))) return;
    if (browser_ && drawContents(*browser_)) {
        lastFolders_[browser_->request().verb] = browser_->folder();
        browser_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace fieldwalk::viewer

// What opens over the whole window.
#pragma once

#include <map>

#include "model/document/file_browser.hpp"

namespace fieldwalk::viewer {

/// Serves the studio's file requests, each from the folder where the last with the same verb ended.
class FileDialog {
public:
    void draw(Studio& studio);
    bool isOpen() const { return browser_.has_value(); }

private:
    /// Returns whether the dialog is finished.
    bool drawContents(FileBrowser& browser);

    std::optional<FileRequest> picking_;  ///< waits for a web browser's own picker
    std::optional<FileBrowser> browser_;
    std::map<std::string, std::filesystem::path> lastFolders_;
    [[maybe_unused]] int framesToFocus_ = 0;
};

void drawUnsavedPrompt(Studio& studio);
void drawHelp(Studio& studio);

}  // namespace fieldwalk::viewer

// The browser's own picker opens files, and what is saved goes to its downloads under the suggested name.
#include <utility>

#include "fieldwalk/io/browser.hpp"
#include "shell/dialogs.hpp"

namespace fieldwalk::viewer {

void FileDialog::draw(Studio& studio) {
    if (std::optional<FileRequest> request = std::exchange(studio.fileRequest, std::nullopt)) {
        if (request->saving) {
            studio.attempt([&] { request->then(request->suggestedName); });
        } else {
            callHost("pickFile", request->extensions);
            picking_ = std::move(request);
        }
    }
    if (!picking_) return;
    const nlohmann::json file = callHost("takePickedFile");
    if (file.is_null()) return;
    const FileRequest answered = *std::exchange(picking_, std::nullopt);
    studio.attempt([&] { answered.then(file.get<std::string>()); });
}

}  // namespace fieldwalk::viewer

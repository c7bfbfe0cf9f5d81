// What the user can ask of the wardrobe and the cast. Each change is one undo step, and a refusal is shown as
// a notice.
#pragma once

#include "model/studio.hpp"

namespace fieldwalk::viewer {

/// Adds the items in the folder, where those that the user saves or imports will go.
void openWardrobe(Studio& studio, const std::filesystem::path& folder);
/// Puts it on, or takes it off.
void toggleItem(Studio& studio, const Item& item);
/// What `saveItem` takes: the selected parts, or else all of the user's own.
std::vector<std::size_t> partsToSave(const Studio& studio);
void saveItem(Studio& studio, const std::string& name, ItemKind kind);
/// Keeps a copy in the wardrobe, and puts it on. Throws InputError.
void importItem(Studio& studio, const std::filesystem::path& file);

/// Opens a file that was dropped on the window; in the Dress panel, one of parts alone is imported instead.
void takeDroppedFile(Studio& studio, const std::filesystem::path& file);

void becomeCastMember(Studio& studio, const std::string& name);
void rollCharacter(Studio& studio, std::uint32_t seed);

}  // namespace fieldwalk::viewer

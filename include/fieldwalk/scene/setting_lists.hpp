// The scene's lists, such as its parts and their shapes. Their items' keys are rows like any other setting's.
#pragma once

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk {

struct SettingList {
    std::string key;  ///< such as "part", or "shape" within it
    std::size_t most = 0;
    std::vector<Setting> rows;  ///< keyed within an item, such as "along"; a row "name" names the item
    std::vector<SettingList> lists;
    bool oneLineItems = false;  ///< saved as an array of inline tables

    /// Of a list within an item, these read the outer item's index.
    std::function<std::size_t(const Scene&, ItemIndex)> size;
    std::function<void(Scene&, ItemIndex, std::size_t)> resize;
    /// The rules across an item's keys, if it has any. Throws KeyError.
    std::function<void(const Scene&, ItemIndex)> check;
};

std::span<const SettingList> allLists();
/// By its path of keys, such as "part" or "part.shape".
const SettingList& findList(std::string_view path);

/// One item of a scene's list.
class ListItem {
public:
    ListItem(const SettingList& list, std::size_t index) : list_(&list), index_{index} {}
    /// An item of one of this one's own lists.
    ListItem within(const SettingList& list, std::size_t index) const;

    const SettingList& list() const { return *list_; }
    ItemIndex index() const { return index_; }
    /// Such as "part.helmet.shape.2": items go by name, or else are counted from 1.
    std::string key(const Scene& scene) const;
    /// One of the list's rows, for this item and with its whole key.
    Setting setting(const Scene& scene, const Setting& row) const;
    Setting setting(const Scene& scene, std::string_view key) const {
        return setting(scene, findSetting(key, list_->rows));
    }
    /// Throws InputError, naming the whole key.
    void check(const Scene& scene) const;

private:
    const SettingList *list_, *outer_ = nullptr;
    ItemIndex index_;
};

/// Every item of every list, each before those within it.
std::vector<ListItem> itemsOf(const Scene& scene);

/// As `findSetting`, for the keys of items too, such as "part.helmet.along".
Setting findSetting(const Scene& scene, std::string_view key);

}  // namespace fieldwalk

#include "fieldwalk/scene/setting_lists.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

std::string nameOfItem(const Scene& scene, const SettingList& list, ItemIndex at, std::size_t index) {
    const auto row = std::ranges::find(list.rows, "name", &Setting::key);
    const std::string name = row == list.rows.end() ? "" : std::get<std::string>(row->read(scene, at));
    return trimmed(name).empty() ? std::to_string(index + 1) : std::string(trimmed(name));
}

/// Gives each row its default, as a new item of `scratch` has it.
void noteDefaults(SettingList& list, Scene& scratch) {
    list.resize(scratch, {}, 1);
    for (Setting& row : list.rows) row.byDefault = row.get(scratch);
    for (SettingList& inner : list.lists) noteDefaults(inner, scratch);
}

}  // namespace

std::span<const SettingList> allLists() {
    static const std::vector<SettingList> kLists = [] {
        std::vector<SettingList> lists{partList(),      keyedMoveList(), clipList(), stepList(),
                                       cameraKeyList(), sceneryList(),   propList()};
        Scene scratch;
        for (SettingList& list : lists) noteDefaults(list, scratch);
        return lists;
    }();
    return kLists;
}

const SettingList& findList(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    const std::span<const SettingList> lists =
        dot == path.npos ? allLists() : findList(path.substr(0, dot)).lists;
    const auto found = std::ranges::find(lists, path.substr(dot + 1), &SettingList::key);
    if (found == lists.end()) throw std::logic_error("there is no list " + std::string(path));
    return *found;
}

ListItem ListItem::within(const SettingList& list, std::size_t index) const {
    ListItem inner(list, index_[0]);
    inner.outer_ = list_;
    inner.index_[1] = index;
    return inner;
}

std::string ListItem::key(const Scene& scene) const {
    const std::string own = list_->key + '.' + nameOfItem(scene, *list_, index_, index_[outer_ ? 1 : 0]);
    return outer_ ? ListItem(*outer_, index_[0]).key(scene) + '.' + own : own;
}

Setting ListItem::setting(const Scene& scene, const Setting& row) const {
    Setting bound = row;
    bound.key = key(scene) + '.' + row.key;
    bound.item = index_;
    return bound;
}

void ListItem::check(const Scene& scene) const {
    try {
        if (list_->check) list_->check(scene, index_);
    } catch (const KeyError& error) {
        throw KeyError(key(scene), error);
    }
}

std::vector<ListItem> itemsOf(const Scene& scene) {
    std::vector<ListItem> items;
    for (const SettingList& list : allLists()) {
        for (std::size_t i = 0; i < list.size(scene, {}); i++) {
            const ListItem item = items.emplace_back(list, i);
            for (const SettingList& inner : list.lists)
                for (std::size_t j = 0; j < inner.size(scene, item.index()); j++)
                    items.push_back(item.within(inner, j));
        }
    }
    return items;
}

Setting findSetting(const Scene& scene, std::string_view key) {
    key = trimmed(key);
    const std::size_t lastDot = key.rfind('.');
    const auto lists = allLists();
    const auto list = std::ranges::find(lists, lowerCase(key.substr(0, key.find('.'))), &SettingList::key);
    if (list == lists.end() || lastDot == key.npos) return findSetting(key);

    const std::string_view wanted = key.substr(0, lastDot);
    const std::vector<ListItem> items = itemsOf(scene);
    std::vector<std::string> keys;
    for (const ListItem& item : items) {
        keys.push_back(item.key(scene));
        if (sameName(keys.back(), wanted)) return item.setting(scene, key.substr(lastDot + 1));
    }
    const std::string lower = lowerCase(abridged(wanted));
    const auto nearest = std::ranges::min_element(
        keys, {}, [&lower](const std::string& other) { return editDistance(lower, lowerCase(other)); });
    throw InputError(fmt::format("unknown key '{}': the scene has no {}{}", abridged(key), abridged(wanted),
                                 nearest == keys.end() ? "" : "; the nearest is " + *nearest));
}

}  // namespace fieldwalk

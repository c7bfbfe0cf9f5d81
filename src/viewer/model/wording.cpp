#include "model/wording.hpp"

#include <algorithm>
#include <cctype>

#include "fieldwalk/scene/setting_lists.hpp"

namespace fieldwalk::viewer {
namespace {

/// Leaves alone a longer key, and a file's name or quoted text that happens to be spelt like one.
void replaceKey(std::string& message, const std::string& key, const std::string& label) {
    for (std::size_t at = 0; (at = message.find(key, at)) != message.npos; at++) {
        const std::size_t end = at + key.size();
        const auto continues = [&message](std::size_t i) {
            return i < message.size() && (std::isalnum(std::uint8_t(message[i])) != 0 || message[i] == '_');
        };
        const bool starts = at == 0 || message[at - 1] == ' ' || message[at - 1] == '(';
        if (starts && !continues(end) && !(message[end] == '.' && continues(end + 1)))
            message.replace(at, key.size(), label);
    }
}

}  // namespace

std::string titled(std::string_view name) {
    std::string text(name);
    std::ranges::replace_if(
        text, [](char c) { return c == '_' || c == '-'; }, ' ');
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = char(text[0] - 'a' + 'A');
    return text;
}

std::string withLabels(std::string message, const Scene& scene) {
    for (const ListItem& item : itemsOf(scene)) {
        const std::string key = item.key(scene);
        if (message.find(key) == message.npos) continue;
        for (const Setting& row : item.list().rows) replaceKey(message, key + '.' + row.key, row.label);
    }
    for (const Setting& setting : allSettings()) replaceKey(message, setting.key, setting.label);
    return message;
}

}  // namespace fieldwalk::viewer

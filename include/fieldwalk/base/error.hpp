#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace fieldwalk {

/// The user's input cannot be used. The message names the file, line or key; the program exits with 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A fault in one key of a list's item. Whoever knows the item's name and place puts them in front.
class KeyError : public InputError {
public:
    /// `key` is a literal, such as "size". `why` follows it, as in "must be positive".
    KeyError(std::string_view key, const std::string& why)
        : InputError(std::string(key) + ' ' + why), key_(key) {}
    KeyError(const std::string& itemKey, const KeyError& inItem)
        : InputError(itemKey + '.' + inItem.what()), key_(inItem.key_) {}

    std::string_view key() const { return key_; }

private:
    std::string_view key_;
};

}  // namespace fieldwalk

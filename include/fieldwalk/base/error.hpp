#pragma once

#include <stdexcept>

namespace fieldwalk {

/// The user's input cannot be used. The message names the file, line or key; the program exits with 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace fieldwalk

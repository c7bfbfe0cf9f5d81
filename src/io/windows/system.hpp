#pragma once

#include <memory>

#include <windows.h>

namespace fieldwalk {

struct HandleCloser {
    void operator()(HANDLE handle) const {
        if (handle != INVALID_HANDLE_VALUE) ::CloseHandle(handle);
    }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

}  // namespace fieldwalk

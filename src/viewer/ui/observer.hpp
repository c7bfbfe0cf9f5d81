#pragma once

#include "ui/canvas.hpp"
#include "ui/key_press.hpp"

namespace fieldwalk::viewer {

struct FrameFacts;

/// Is told what the interface does, so that another program can find its controls and wait for it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void layoutBegins() = 0;
    virtual void sawKey(const KeyPress& press) = 0;
    virtual void sawControl(const std::string& name, Box box) = 0;
    virtual void frameEnded(const FrameFacts& facts) = 0;
};

/// Null, except in a program that links one in.
inline Observer* observer = nullptr;

}  // namespace fieldwalk::viewer

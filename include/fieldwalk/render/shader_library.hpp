#pragma once

#include <map>
#include <string>

#include "fieldwalk/base/error.hpp"

namespace fieldwalk {

/// A shader did not compile. The message gives the file and line.
class ShaderError : public InputError {
public:
    using InputError::InputError;
};

/// The files of a shaders folder, with `#include "name"` expanded on request.
class ShaderLibrary {
public:
    /// The shaders built into the program.
    ShaderLibrary();
    /// Files are known by their names alone, whatever folder they are in.
    void replace(const std::string& name, std::string text) { files_[name] = std::move(text); }

    bool has(const std::string& name) const { return files_.contains(name); }

    /// The file with its includes expanded, each once. `#line` marks keep track of where the lines came from.
    std::string assemble(const std::string& name, bool lineMarks = true) const;
    /// A compiler's log with the `#line` marks' file numbers turned back into names.
    std::string nameFilesIn(const std::string& log) const;

private:
    std::map<std::string, std::string> files_;
};

}  // namespace fieldwalk

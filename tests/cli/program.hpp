// Running the built program.
#pragma once

#include "support/placed_process.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {

using Words = std::vector<std::string>;

inline constexpr std::size_t kAnySize = 1 << 26;

struct Outcome {
    int status;
    std::string output, errors;
};

/// Runs any program with no display, in `folder`.
inline Outcome outcomeOfCommand(const Words& command, const ScratchFolder& folder, Words environment = {}) {
    environment.insert(environment.end(), {"DISPLAY", "WAYLAND_DISPLAY"});
    PlacedProcess program(command, {.environment = environment, .folder = folder.path()});
    const int status = program.wait();
    return {status, program.output(), program.errors()};
}

inline Outcome outcomeOf(Words words, const ScratchFolder& folder, Words environment = {}) {
    words.insert(words.begin(), FIELDWALK_PROGRAM);
    return outcomeOfCommand(words, folder, std::move(environment));
}

inline auto countFiles(const ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

}  // namespace fieldwalk::test

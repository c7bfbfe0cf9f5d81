#pragma once

#include "fieldwalk/io/child_process.hpp"

namespace fieldwalk::test {

struct Surroundings {
    std::vector<std::string> environment;  ///< "NAME=value" sets a variable; a bare "NAME" removes it
    std::filesystem::path folder;          ///< to run in; empty for ours
};

/// Started through `env`, which turns into the program, so that signals and the exit status are its own.
class PlacedProcess : public ChildProcess {
public:
    PlacedProcess(const std::vector<std::string>& command, const Surroundings& surroundings)
        : ChildProcess(throughEnv(command, surroundings)) {}

private:
    static std::vector<std::string> throughEnv(std::vector<std::string> words,
                                               const Surroundings& surroundings) {
        std::vector<std::string> start{"env"};
        if (!surroundings.folder.empty()) start.insert(start.end(), {"-C", surroundings.folder.string()});
        for (const std::string& change : surroundings.environment) {
            if (change.find('=') == std::string::npos)
                start.insert(start.end(), {"-u", change});
            else
                words.insert(words.begin(), change);
        }
        words.insert(words.begin(), start.begin(), start.end());
        return words;
    }
};

}  // namespace fieldwalk::test

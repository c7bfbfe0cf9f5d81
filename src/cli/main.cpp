#include <cstdio>

#include <CLI/CLI.hpp>

#include "command.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/io/sudden_exit.hpp"

namespace fieldwalk::cli {
namespace {

constexpr int kBadInput = 2;
constexpr int kOtherFailure = 1;

void declare(CLI::App& app, const std::vector<Option>& options) {
    for (const Option& option : options) {
        if (option.valueName.empty()) {
            app.add_flag(option.names, option.help);
            continue;
        }
        CLI::Option* added = app.add_option(option.names, CLI::callback_t{}, option.help);
        added->type_name(option.valueName)->required(option.required);
        if (option.names.starts_with('-')) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

/// An option counts whether it stands before the command's name or after it.
Arguments argumentsOf(const CLI::App& root, const CLI::App& command) {
    return Arguments([&root, &command](const std::string& name) {
        std::vector<std::string> values;
        const auto collect = [&](const CLI::App& app) {
            if (const CLI::Option* option = app.get_option_no_throw(name))
                values.insert(values.end(), option->results().begin(), option->results().end());
        };
        collect(root);
        if (&command != &root) collect(command);
        return values;
    });
}

int dispatch(int argc, char** argv) {
    const Command view = viewCommand();
    const std::vector commands{renderCommand(), poseCommand(),     exportCommand(),
                               benchCommand(),  settingsCommand(), wardrobeCommand()};
    CLI::App app(view.help, "fieldwalk");
    app.set_version_flag("--version", "fieldwalk " FIELDWALK_VERSION);
    app.require_subcommand(0, 1);
    declare(app, sceneOptions());
    declare(app, view.options);
    for (const Command& command : commands) {
        CLI::App& sub = *app.add_subcommand(command.name, command.help);
        declare(sub, sceneOptions());
        declare(sub, command.options);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what());
    }
    const auto chosen = std::ranges::find_if(
        commands, [&](const Command& command) { return app.got_subcommand(command.name); });
    if (chosen == commands.end())
        view.run(argumentsOf(app, app));
    else
        chosen->run(argumentsOf(app, *app.get_subcommand(chosen->name)));
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    return 0;
}

}  // namespace
}  // namespace fieldwalk::cli

int main(int argc, char** argv) {
    using namespace fieldwalk;
    tidyOnSuddenExit();
    prepareStandardStreams();
    try {
        return cli::dispatch(argc, argv);
    } catch (const std::exception& error) {
        reportFailure(error.what());
        return dynamic_cast<const InputError*>(&error) ? cli::kBadInput : cli::kOtherFailure;
    }
}

#include "command.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/viewer/viewer.hpp"

namespace fieldwalk::cli {

Command viewCommand() {
    return {"",
            "A studio for a walking character made of distance fields. With no command, opens the viewer.",
            {{"--shaders", "FOLDER", "Draw with the shaders in this folder, and reload them as they change"},
             {"--window", "WxH", "The size of the viewer's window"}},
            [](const Arguments& arguments) {
                closeUnsharedConsole();
                runViewer(arguments.draft(false).completed(),
                          {.scenePath = arguments.scenePath(),
                           .shaderFolder = arguments.text("--shaders").value_or(""),
                           .size = arguments.size("--window"),
                           .rereadScene = [&arguments] { return arguments.scene(); }});
            }};
}

}  // namespace fieldwalk::cli

#include <csignal>

#include "fieldwalk/io/child_process.hpp"
#include "fieldwalk/io/files.hpp"
#include "program.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace std::chrono_literals;

TEST_CASE("an interrupted export leaves the old file and nothing else") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    const test::ScratchFolder folder;
    writeFile(folder / "walk.mp4", "precious");
    test::PlacedProcess run(
        {FIELDWALK_PROGRAM, "export", "-o", "walk.mp4", "--size", "64x64", "--frames", "100000"},
        {.folder = folder.path()});
    while (countFiles(folder) == 1) REQUIRE_FALSE(run.waitFor(5ms));
    run.sendSignal(signal);
    CHECK(run.wait() == 128 + signal);
    CHECK(countFiles(folder) == 1);
    CHECK(readFile(folder / "walk.mp4", 100) == "precious");
}

TEST_CASE("models and shaders export without OpenGL, under awkward names") {
    const std::string name = std::string("-d'été \"1\"") + GENERATE(".glb", ".frag", ".bvh");
    const test::ScratchFolder folder;
    test::PlacedProcess run(
        {FIELDWALK_PROGRAM, "export", "-o", name},
        {.environment = {"__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"}, .folder = folder.path()});
    CHECK(run.wait() == 0);
    CHECK(std::filesystem::file_size(folder / name) > 1000);
}

TEST_CASE("an export option that cannot apply is refused") {
    const test::ScratchFolder folder;
    test::PlacedProcess run({FIELDWALK_PROGRAM, "export", "-o", "walk.mp4", "--transparent"},
                            {.folder = folder.path()});
    CHECK(run.wait() == 2);
    CHECK_THAT(run.errors(), containsText("--transparent") && containsText("walk.mp4"));
    CHECK(countFiles(folder) == 0);
}

TEST_CASE("pixel art takes its options, needs no OpenGL, and spares its palette and others' files") {
    const test::ScratchFolder folder;
    const auto run = [&](test::Words words) {
        words.insert(words.begin(), {"export", "--set", "chain.links=0"});
        return test::outcomeOf(words, folder, {"__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"});
    };
    writeFile(folder / "two.hex", "000000\nffffff\n");
    const test::Words sheet{
        "-o", "a.png",   "--pixel-art", "--palette",          "two.hex", "--view",       "Isometric", "--fps",
        "2",  "--moves", "walk",        "--pixels-per-metre", "20",      "--directions", "16"};
    CHECK_THAT(run(sheet).output, containsText("32 cells") && containsText("at 20 a metre"));
    CHECK(run(sheet).status == 0);
    writeFile(folder / "a.tres", "[gd_resource]");
    CHECK_THAT(run(sheet).errors, containsText("a.tres") && containsText("--force"));
    std::filesystem::create_symlink("two.hex", folder / "b.gif");
    CHECK_THAT(run({"-o", "b.gif", "--pixel-art", "--palette", "two.hex"}).errors, containsText("made from"));

    for (const test::Words& words : std::vector<test::Words>{{"--palette", "two.hex", "-o", "c.png"},
                                                             {"--view", "side", "-o", "c.gif"},
                                                             {"--view", "sideways", "-o", "c.png"},
                                                             {"--seconds", "2", "-o", "c.png"},
                                                             {"--pixel-art", "-o", "c.glb"}}) {
        const test::Outcome outcome = run(words);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, containsText(words[0]));
    }
}

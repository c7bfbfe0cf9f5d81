// Nothing is lost, and nothing is silently wrong.
#include <csignal>

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "program.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

namespace fs = std::filesystem;

struct Workplace {
    ScratchFolder folder;

    Outcome run(const Words& words) const { return outcomeOf(words, folder); }
    std::string read(const fs::path& name) const { return readFile(folder / name, kAnySize); }
    void makeClip(const std::string& name) const { REQUIRE(run({"export", "-o", name}).status == 0); }
    void makeProgram(const std::string& name, const std::string& script) const {
        writeFile(folder / name, "#!/bin/sh\n" + script + "\n");
        fs::permissions(folder / name, fs::perms::owner_all);
    }
    Words ownProgramsFirst() const { return {"PATH=" + folder.path().string() + ":" + std::getenv("PATH")}; }
};

}  // namespace

TEST_CASE_METHOD(Workplace, "no command replaces a file that it reads, by any path or link") {
    makeClip("d.bvh");
    writeFile(folder / "d.bvh", read("d.bvh") + "\n\n");
    writeFile(folder / "s.toml", "motion.file = \"d.bvh\"\n");
    fs::create_directories(folder / "shaders");
    writeFile(folder / "shaders/light.frag", "mine");
    fs::create_hard_link(folder / "d.bvh", folder / "hard.bvh");
    for (const char* name : {"soft.bvh", "clip.toml", "sheet.json", "f1.png"})
        fs::create_symlink("d.bvh", folder / name);
    fs::create_symlink("s.toml", folder / "scene.png");
    const std::string clip = read("d.bvh");
    for (const Words& words :
         std::vector<Words>{{"export", "--motion", "d.bvh", "-o", "d.bvh"},
                            {"export", "d.bvh", "-o", "nowhere/../d.bvh", "--force"},
                            {"export", "s.toml", "-o", "soft.bvh"},
                            {"export", "s.toml", "-o", "hard.bvh"},
                            {"export", "s.toml", "-o", "clip.toml"},
                            {"export", "s.toml", "-o", "sheet.png", "--force"},
                            {"export", "s.toml", "-o", "f%d.png", "--force"},
                            {"export", "s.toml", "-o", "scene.png", "--still"},
                            {"render", "s.toml", "-o", "scene.png"},
                            {"export", "--shaders", "shaders", "-o", "shaders/light.frag"}}) {
        CAPTURE(words);
        const Outcome outcome = run(words);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, containsText("which it is made from"));
    }
    CHECK(read("d.bvh") == clip);
    CHECK(run({"export", "s.toml", "-o", "s.toml", "--set", "figure.heads=5"}).status == 0);
    CHECK(readScene(folder / "s.toml").figure.heads == 5);
}

TEST_CASE_METHOD(Workplace, "side files that are not fieldwalk's need --force, and its own do not") {
    const auto [output, side] = GENERATE(table<std::string, std::string>(
        {{"package.png", "package.json"}, {"package.png", "package_normal.png"}, {"f%02d.png", "f01.png"}}));
    writeFile(folder / side, R"({"name": "precious"})");
    Words words{"export", "-o", output, "--size", "8x8", "--frames", "2", "--set", "chain.links=0"};
    const Outcome refused = run(words);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, containsText(side) && containsText("--force"));
    CHECK(countFiles(folder) == 1);
    CHECK_THAT(read(side), containsText("precious"));
    words.emplace_back("--force");
    CHECK(run(words).status == 0);
    words.pop_back();
    CHECK(run(words).status == 0);
}

TEST_CASE_METHOD(Workplace, "a shorter run of frames removes an earlier one's tail, and nothing else") {
    const auto frames = [&](const std::string& name, const std::string& count) {
        return run({"export", "-o", name, "--size", "8x8", "--frames", count, "--set", "chain.links=0"});
    };
    frames("f%02d.png", "5");
    frames("f%03d.png", "3");
    fs::remove(folder / "f03.png");
    writeFile(folder / "f07.png", "a photograph");
    CHECK_THAT(frames("f%02d.png", "2").output, containsText("removed 2"));
    CHECK(countFiles(folder) == 2 + 3 + 1);
    CHECK_THAT(frames("f%02d.png", "7").errors, containsText("f07.png"));
    CHECK(frames("50%done.png", "1").status == 0);
    CHECK(fs::exists(folder / "50%done.png"));
}

TEST_CASE_METHOD(Workplace, "a render that is stopped leaves the old file, and no draft for long") {
    const int signal = GENERATE(SIGINT, SIGHUP, SIGKILL);
    writeFile(folder / "a.png", "precious");
    PlacedProcess render({FIELDWALK_PROGRAM, "render", "-o", "a.png", "--size", "8192x8192"},
                         {.folder = folder.path()});
    while (countFiles(folder) == 1) REQUIRE_FALSE(render.waitFor(std::chrono::milliseconds(5)));
    // The draft of a program that is still running is not swept.
    writeFile(folder / "b.txt", "");
    CHECK(countFiles(folder) == 3);
    render.sendSignal(signal);
    CHECK(render.wait() == 128 + signal);
    CHECK(read("a.png") == "precious");
    if (signal == SIGKILL) writeFile(folder / "b.txt", "");
    CHECK(countFiles(folder) == 2);
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE_METHOD(Workplace, "running out of memory or of room gets a message and leaves no file") {
    const auto [limit, arguments, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"-v 700000", "render -o a.png --size 8192x8192", "out of memory"},
         {"-v 300000", "export -o a.gif", "out of memory"},
         {"-v 100000", "export -o a.bvh --frames 100000 --motion ../big.bvh", "out of memory"},
         {"-f 8", "export -o a.bvh", "cannot write a.bvh"}}));
    fs::create_directory(folder / "out");
    writeFile(folder / "big.bvh", "");
    fs::resize_file(folder / "big.bvh", 200 << 20);
    const Outcome outcome = outcomeOfCommand(
        {"sh", "-c", "cd out; ulimit " + limit + "; exec timeout -s KILL 60 \"$0\" " + arguments,
         FIELDWALK_PROGRAM},
        folder);
    CHECK((outcome.status == 1 || outcome.status == 2));
    CHECK_THAT(outcome.errors, containsText(message));
    CHECK(fs::is_empty(folder / "out"));
}
#endif

TEST_CASE_METHOD(Workplace, "a clip plays by its name alone, and without another clip's corrections") {
    makeClip("a.bvh");
    makeClip("b.bvh");
    const std::string plain = run({"pose", "--motion", "b.bvh"}).output;
    CHECK(run({"pose", "b.bvh"}).output == plain);
    writeFile(folder / "s.toml", "[motion]\nfile = \"a.bvh\"\nup = \"+z\"\nhead = \"only_in_a\"\n");
    CHECK(run({"pose", "s.toml", "--motion", "b.bvh"}).output == plain);
    CHECK(run({"pose", "s.toml", "--set", "motion.file=b.bvh"}).output == plain);
    CHECK_THAT(run({"settings", "s.toml", "--motion", "./a.bvh"}).output, containsText("only_in_a"));

    fs::remove(folder / "a.bvh");
    CHECK_THAT(run({"pose", "s.toml"}).errors,
               containsText("s.toml") && containsText("a.bvh") && containsText("--motion"));
    CHECK_THAT(run({"settings", "s.toml", "--motion", "moved/a.bvh"}).output, containsText("only_in_a"));
    CHECK(run({"pose", "s.toml", "--set", "motion.file="}).status == 0);
}

TEST_CASE_METHOD(Workplace, "a preset that a saved scene would hide is refused") {
    saveScene(presetScene("chibi"), folder / "saved.toml");
    for (const char* preset : {"adult", "four-head"}) {
        const Outcome outcome = run({"pose", "saved.toml", "--preset", preset});
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, containsText("--preset") && containsText("saved.toml"));
    }
}

TEST_CASE_METHOD(Workplace, "a broken lesson stays out of game assets") {
    const std::string name = GENERATE("a.png", "a.glb", "a.bvh", "a.frag", "a.obj");
    CAPTURE(name);
    Words words{"export", "-o", name, "--size", "32x32", "--frames", "4", "--set", "chain.links=0"};
    REQUIRE(run(words).status == 0);
    const std::string sound = read(name);
    for (const std::string lesson : {"pipes", "global_blend", "facets", "noodle_knees", "moonwalk", "no_rim"})
        words.insert(words.end(), {"--set", "lesson." + lesson + "=on"});
    REQUIRE(run(words).status == 0);
    CHECK((read(name) == sound));
}

TEST_CASE_METHOD(Workplace, "an MP4 uses the H.264 encoder that ffmpeg has, and tags its frames") {
    const std::string encoder = GENERATE("libopenh264", "mpeg4");
    makeProgram("ffmpeg",
                "case $* in *-encoders*) echo ' V....D " + encoder +
                    " '; exit;; esac\ncat >/dev/null\nfor last; do :; done\necho \"$*\" >\"${last#file:}\"");
    const Outcome outcome =
        outcomeOf({"export", "-o", "a.mp4", "--size", "8x8", "--frames", "1"}, folder, ownProgramsFirst());
    if (encoder == "mpeg4")
        CHECK_THAT(outcome.errors, containsText("neither libx264 nor libopenh264"));
    else
        CHECK_THAT(read("a.mp4"), containsText("-c:v libopenh264") && containsText("setparams="));
}

TEST_CASE_METHOD(Workplace, "./run installs nothing on a system that is too old to build") {
    const auto [cmake, glad] = GENERATE(table<std::string, std::string>(
        {{"3.22.1-1", "2.0.2-0.1"}, {"3.28.3-1", "0.1.36-1"}, {"3.28.3-1", "2.0.2-0.1"}}));
    makeProgram("dpkg-query", "exit 1");
    makeProgram("cmake", "exit 127");
    makeProgram("sudo", "exec \"$@\"");
    makeProgram("apt-get", "echo \"$1\" >>asked");
    makeProgram("apt-cache",
                "case $2 in cmake) v=" + cmake + ";; python3-glad) v=" + glad +
                    ";; *) v=4:13.2.0-7;; esac\necho '  Installed: (none)'; echo \"  Candidate: $v\"");
    const Outcome outcome =
        outcomeOfCommand({FIELDWALK_SOURCE_DIR "/run", "need", "cmake"}, folder, ownProgramsFirst());
    const bool tooOld = cmake < "3.25" || glad < "2";
    CHECK(read("asked") == (tooOld ? "update\n" : "update\ninstall\n"));
    if (tooOld) CHECK_THAT(outcome.errors, containsText("Debian 12") && containsText("Ubuntu 24.04"));
}

TEST_CASE("the desktop entry opens the types that are installed with it") {
    const std::string entry = readFile(FIELDWALK_SOURCE_DIR "/assets/fieldwalk.desktop", kAnySize);
    const std::string types = readFile(FIELDWALK_SOURCE_DIR "/assets/fieldwalk-mime.xml", kAnySize);
    for (const std::string type : {"application/x-fieldwalk-scene", "application/x-bvh"}) {
        CHECK_THAT(entry, containsText(type + ";"));
        CHECK_THAT(types, containsText('"' + type + '"'));
    }
    CHECK_THAT(types, containsText('"' + formatScene({}, "a.toml").substr(0, 19) + '"'));
}

}  // namespace fieldwalk::test

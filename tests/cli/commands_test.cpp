// The program from outside: its commands, their output and their refusals.
#include <nlohmann/json.hpp>

#include "fieldwalk/io/child_process.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "program.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {
namespace {

using nlohmann::json;

}  // namespace

TEST_CASE("pose prints the documented JSON") {
    const ScratchFolder folder;
    const json pose = json::parse(outcomeOf({"pose", "--frames", "4"}, folder).output);
    REQUIRE(pose["frames"].size() == 4);
    const json& frame = pose["frames"][1];
    CHECK(frame["phase"] == 0.25);
    CHECK(frame["time"].get<double>() == Approx(pose["stride_seconds"].get<double>() / 4));
    CHECK(frame["travel"].get<double>() == Approx(pose["stride_length"].get<double>() / 4));
    CHECK(frame["joints"].size() == 16);
    CHECK(frame["joints"][0] ==
          json{{"name", "pelvis"}, {"parent", -1}, {"position", frame["joints"][0]["position"]}});
    CHECK(frame["links"].size() >= 24);
    for (const char* key : {"name", "a", "b", "ra", "rb", "parent", "k"})
        CHECK(frame["cones"][0].contains(key));
    for (const char* key : {"center", "x", "y", "le", "r1", "r2"}) CHECK(frame["links"][0].contains(key));
    for (const char* key : {"eye", "target", "fov_y_deg"}) CHECK(frame["camera"].contains(key));
    CHECK(json::parse(outcomeOf({"pose", "--phase", "0.25"}, folder).output)["frames"][0] == frame);
}

TEST_CASE("later sources win: preset, scene, --set") {
    const ScratchFolder folder;
    writeFile(folder / "tall.toml", "[figure]\nheight = 2\n");
    const auto heightWith = [&](Words words) {
        words.insert(words.end(), {"--set", "chain.links=0"});
        return json::parse(outcomeOf(words, folder).output)["height"].get<double>();
    };
    CHECK(heightWith({"pose", "--preset", "adult"}) == 1.75);
    CHECK(heightWith({"pose", "tall.toml", "--preset", "adult"}) == 2);
    CHECK(heightWith({"pose", "--set", "figure.height=1.5", "tall.toml"}) == 1.5);
    CHECK(heightWith({"--preset", "adult", "pose"}) == 1.75);
}

TEST_CASE("bad input exits with 2 and one line that names it") {
    const ScratchFolder folder;
    writeFile(folder / "typo.toml", "[figure]\n\nheds = 5\n");
    const auto row = GENERATE(table<Words, std::string>({
        {{"pose", "--set", "figure.hads=4"}, "figure.heads"},
        {{"pose", "--set", "figure.heads=10"}, "figure.heads"},
        {{"pose", "--set", "blend.ratio=nan"}, "blend.ratio"},
        {{"pose", "--set", "gait.speed"}, "KEY=VALUE"},
        {{"pose", "--set", "figure.heads=2.5", "--set", "figure.leg_ratio=0.55"}, "figure.leg_ratio"},
        {{"pose", "--phase", "inf"}, "--phase"},
        {{"pose", "--frames", "99999999999"}, "--frames"},
        {{"pose", "--preset", "giant"}, "giant"},
        {{"pose", "typo.toml"}, "typo.toml:3"},
        {{"pose", "absent.toml"}, "absent.toml"},
        {{"pose", "--motion", "absent.bvh"}, "absent.bvh"},
        {{"pose", "--loud"}, "--loud"},
        {{"render"}, "--output"},
        {{"render", "-o", "a.png", "--size", "0x10"}, "--size"},
        {{"render", "-o", "a.png", "--size", "90000x90000"}, "--size"},
        {{"render", "-o", "a.png", "--pass", "albedo"}, "albedo"},
        {{"render", "-o", "a.jpg"}, "a.jpg"},
        {{"render", "-o", "nowhere/a.png"}, "nowhere/a.png"},
        {{"render", "-o", "a.png", "--shaders", "nowhere"}, "nowhere"},
    }));
    const Outcome outcome = outcomeOf(std::get<Words>(row), folder);
    CAPTURE(std::get<Words>(row));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, containsText(std::get<std::string>(row)));
    CHECK(outcome.errors.find('\n') == outcome.errors.size() - 1);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("render writes pictures with no display") {
    const ScratchFolder folder;
    REQUIRE(outcomeOf({"render", "-o", "a b.PNG", "--size", "33x17"}, folder).status == 0);
    CHECK(readFile(folder / "a b.PNG", kAnySize).substr(1, 3) == "PNG");
    REQUIRE(outcomeOf({"render", "-o", "d.pfm", "--pass", "depth", "--size", "33x17"}, folder).status == 0);
    const std::string header = "Pf\n33 17\n-1.0\n", depth = readFile(folder / "d.pfm", kAnySize);
    CHECK(depth.starts_with(header));
    CHECK(depth.size() == header.size() + sizeof(float) * 33 * 17);
}

TEST_CASE("without OpenGL, render says what to install and pose still works") {
    const ScratchFolder folder;
    const Words noDriver{"__EGL_VENDOR_LIBRARY_FILENAMES=" + (folder / "none.json").string()};
    const Outcome outcome = outcomeOf({"render", "-o", "a.png"}, folder, noDriver);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, containsText("Install"));
    CHECK(std::filesystem::is_empty(folder.path()));
    CHECK(outcomeOf({"pose"}, folder, noDriver).status == 0);
}

TEST_CASE("bench reports the frame and each pass") {
    const ScratchFolder folder;
    const json report =
        json::parse(outcomeOf({"bench", "--json", "--size", "64x64", "--frames", "3"}, folder).output);
    CHECK(report["frames"] == 3);
    CHECK_FALSE(report["renderer"].get<std::string>().empty());
    CHECK(report["p99_ms"] >= report["frame_ms"]);
    CHECK(report["passes_ms"].contains("march"));
}

TEST_CASE("settings lists every key, and the reference page holds its table") {
    const ScratchFolder folder;
    const std::string listing = outcomeOf({"settings"}, folder).output;
    for (const Setting& setting : allSettings()) CHECK_THAT(listing, containsText(setting.key + " = "));
    INFO("Replace the table in docs/settings.md with the output of: fieldwalk settings --markdown");
    CHECK(readFile(FIELDWALK_SOURCE_DIR "/docs/settings.md", kAnySize)
              .ends_with(outcomeOf({"settings", "--markdown"}, folder).output));
}

}  // namespace fieldwalk::test

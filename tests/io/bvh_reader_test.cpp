#include "fieldwalk/io/bvh_reader.hpp"

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;

namespace {

constexpr std::string_view kSmall = R"(HIERARCHY
ROOT rig:Bip01 Pelvis.001
{
	OFFSET 1 2 3
	CHANNELS 4 Zrotation Xrotation Yposition Xposition
	JOINT Tail
	{
		OFFSET 0 0 0
		CHANNELS 1 Yrotation
		End Site
		{
			OFFSET 0 -1.5e-1 0
		}
	}
}
MOTION
Frames: 3
Frame Time: 0.5
1 2 3 4 5
6 7 8 9 10
11 12 13 14 1.5E1
)";

std::string replaced(std::string_view from, std::string_view to, std::string text = std::string(kSmall)) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int i = 0; i < times; i++) text += part;
    return text;
}

std::string messageFor(std::string_view text) {
    try {
        parseBvh(text, "a.bvh");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("a BVH file is read the same however it was saved") {
    const std::string text = GENERATE(
        std::string(kSmall), replaced("\n", "\r\n"), replaced("\n", "\r"), replaced("5\n", "5\r\n"),
        replaced("\n", " \t\n\n"), "\xEF\xBB\xBF" + std::string(kSmall),
        "# exported today\n" + std::string(kSmall), std::string(kSmall) + '\0', replaced("1.5E1\n", "+15."),
        replaced("Tail\n\t{", "Tail {"), replaced("End Site", "end site"), replaced("rotation", "ROTATION"),
        replaced("Frames: ", "Frames :"), replaced("Time: 0.5", "time:\t.5"),
        replaced("0.5", "0,5", replaced("1.5", "1,5")), replaced("7 8", "7\n8"),
        replaced("Frames: 3", "Frames: 4"), replaced("Frames: 3", "Frames: 2"),
        replaced("Frames: 3", "Frames: 0"));
    CAPTURE(text);
    const Clip clip = parseBvh(text, "a.bvh");
    REQUIRE(clip.joints.size() == 3);
    CHECK(clip.joints[0].name == "rig:Bip01 Pelvis.001");
    CHECK(clip.joints[0].channels[2] == Channel{Channel::Kind::Position, 1});
    CHECK(clip.joints[1].name == "Tail");
    CHECK(clip.joints[1].firstColumn == 4);
    CHECK(clip.joints[2].isEndSite);
    CHECK(clip.joints[2].offset == vec3(0, -0.15f, 0));
    CHECK(clip.frameCount == 3);
    CHECK(clip.frameSeconds == 0.5);
    CHECK(clip.values == std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

TEST_CASE(
    "a long file is read whole and in order, wrapped or not, and a fault or gap far into it gets its line") {
    constexpr int kFrames = 120'000, kFirstLine = 19;
    const std::string wrap = GENERATE(" ", "\r\n");
    std::string text = replaced("Frame Time: 0.5", "Frame Time: 0.001",
                                std::string(kSmall.substr(0, kSmall.find("1 2 3 4 5"))));
    std::vector<float> values;
    for (int frame = 0; frame < kFrames; frame++) {
        text += std::to_string(frame) + " 0.25" + wrap + "0.5 0.125 7.0000\r\n";
        values.insert(values.end(), {float(frame), 0.25f, 0.5f, 0.125f, 7});
    }
    CHECK((parseBvh(text, "long.bvh").values == values));
    const int line = kFirstLine + kFrames * (wrap == " " ? 1 : 2);
    CHECK_THROWS_WITH(parseBvh(text + "1 2 x 4 5\n", "long.bvh"),
                      containsText("long.bvh:" + std::to_string(line) + ":"));

    constexpr int kGapped = 70'000;
    const Clip gapped = parseBvh(replaced("\n70000 0.25", "\n70000 nan", text), "long.bvh");
    CHECK((gapped.values == values));
    CHECK_THAT(
        gapped.notes.at(0),
        containsText("long.bvh:" + std::to_string(kFirstLine + kGapped * (wrap == " " ? 1 : 2)) + ":"));
}

TEST_CASE("joint names are unique and printable") {
    CHECK(parseBvh(replaced("rig:Bip01 Pelvis.001", "Tail"), "a.bvh").joints[1].name == "Tail#2");
    CHECK(parseBvh(replaced("Tail", "\x93\xAA\x1B[2J"), "a.bvh").joints[1].name == "%93%AA [2J");
}

TEST_CASE("positions that would fold the whole skeleton are shifts from the offsets") {
    const std::string joint = "JOINT j\n{ OFFSET 0 4 0 CHANNELS 3 Xposition Yposition Zposition }\n";
    const std::string head =
        "HIERARCHY ROOT r\n{\n" + repeated(joint, 4) + "} MOTION Frames: 1 Frame Time: 1\n";
    CHECK(parseBvh(head + repeated("0 0.125 0 ", 4), "a.bvh").values[1] == 4.125f);
    CHECK(parseBvh(head + repeated("0 3 0 ", 4), "a.bvh").values[1] == 3);
}

TEST_CASE("a bad BVH file gets its line and the cause") {
    CHECK(messageFor("") == "a.bvh:1: not a BVH file: it is empty");
    CHECK_THAT(messageFor("\n\x89PNG"), containsText("a.bvh:2: not a BVH file"));
    CHECK(messageFor(replaced("1 2 3\n", "1 2\n")) ==
          "a.bvh:5: expected three numbers after OFFSET, found \"CHANNELS\"");
    CHECK_THAT(messageFor(replaced("Yrot", "Wrot")), containsText(":9: expected a channel"));
    CHECK_THAT(messageFor(replaced("}\nMOTION", "MOTION")), containsText(":15: expected OFFSET"));
    CHECK_THAT(messageFor(replaced("0.5", "0")), containsText(":18: the frame time must be"));
    CHECK(messageFor(replaced("7 8", "7")) == "a.bvh:20: this frame has 4 values for 5 channels");
    CHECK(messageFor(replaced("7 8", "7 7 8")) == "a.bvh:20: this frame has more values than the 5 channels");
    CHECK(messageFor(replaced("\n", "\r\n", replaced("8", "eight"))) ==
          "a.bvh:20: expected a number, found \"eight\"");
    CHECK_THAT(messageFor(replaced("1 2 3\n", "1 nan 3\n")), containsText(":4: expected three numbers"));
    CHECK_THAT(messageFor(replaced("8", "1e30")), containsText(":20: 1e30 is beyond the limit"));
    CHECK(messageFor(replaced("Frames: 3", "Frames: 1999999")) ==
          "a.bvh:21: the file is cut short: it ends after 3 of 1999999 frames");
}

TEST_CASE("a short run of nan is bridged, and a long one refused") {
    const std::string spelling =
        GENERATE("nan", "NaN", "-nan", "-nan(ind)", "1.#QNAN0", "-1.#IND00", "inf", "-Infinity");
    CAPTURE(spelling);
    const Clip middle = parseBvh(replaced("8", spelling), "a.bvh");
    CHECK(middle.values[7] == 8);
    CHECK(middle.notes ==
          std::vector<std::string>{
              "a.bvh:20: a value is nan or infinite, and bridged from the frames either side"});
    CHECK(parseBvh(replaced("1.5E1", spelling), "a.bvh").values.back() == 10);
    // An angle goes the short way round.
    CHECK(parseBvh(replaced("1 2 3 4 5\n6 7 8 9 10\n11", "170 2 3 4 5\n" + spelling + " 7 8 9 10\n-170"),
                   "a.bvh")
              .values[5] == 180);
    CHECK(messageFor(replaced("13", spelling, replaced("8", spelling))) ==
          "a.bvh:20: rig:Bip01 Pelvis.001 has no number for 2 of the 3 frames; at most 0.5 s is bridged");
}

TEST_CASE("a loop's BVH lasts a whole stride, and ends as it starts") {
    const Actor walker({});
    const Clip clip = parseBvh(formatBvh(walker), "a.bvh");
    CHECK(clip.seconds() == Approx(walker.seconds()));
    CHECK(std::ranges::equal(clip.frame(0), clip.frame(clip.frameCount - 1)));
}

TEST_CASE("a BVH file past a limit is refused") {
    CHECK_THAT(messageFor(replaced("Frames: 3", "Frames: 999999999")), containsText("limit of 2000000"));
    CHECK_THAT(messageFor(replaced("CHANNELS 1", "CHANNELS 70000")), containsText("limit of 9"));
    CHECK_THAT(messageFor("HIERARCHY ROOT r {\n" + repeated("JOINT j {\n", 100000)),
               containsText(":257: joints are nested deeper than the limit of 256"));
    CHECK_THAT(messageFor("HIERARCHY ROOT r {\n" + repeated("JOINT j {\n}\n", 5000)),
               containsText("more joints than the limit of 4096"));
    CHECK_THAT(messageFor("HIERARCHY ROOT " + std::string(9999, 'x')), containsText("name is longer"));
}

TEST_CASE("every truncation is reported, or loses no more than the last frame") {
    const std::size_t lastNumberOfSecondFrame = kSmall.find("10\n");
    for (std::size_t length = 0; length < kSmall.size(); length++) {
        // A buffer of its own, so that a sanitizer sees any read past the end.
        const std::vector<char> bytes(kSmall.begin(), kSmall.begin() + length);
        const std::string message = messageFor({bytes.data(), bytes.size()});
        CAPTURE(length, message);
        if (length < std::string_view("HIERARCHY").size())
            CHECK_THAT(message, containsText("a.bvh:1: not a BVH file"));
        else if (length <= lastNumberOfSecondFrame || message != "accepted")
            CHECK_THAT(message, containsText("cut short"));
    }
}

TEST_CASE("a scene keeps its clip and its corrections when the folder moves") {
    const test::ScratchFolder folder;
    std::filesystem::create_directories(folder / "old/clips");
    Scene scene;
    scene.motion.file = std::filesystem::relative(folder / "old/clips/walk.bvh").string();
    scene.motion.joints[kHead] = "neck";
    writeFile(scene.motion.file, formatBvh(Actor({}), {.frames = 8}));
    saveScene(scene, folder / "old/scene.toml");
    std::filesystem::rename(folder / "old", folder / "new");

    const Scene moved = readScene(folder / "new/scene.toml");
    const auto clip = loadClipOf(moved);
    CHECK(clip->frameCount == 8);
    CHECK(clip->joints[layoutOf(*clip, moved.motion).mapping[kHead]].name == "neck");
    CHECK_THROWS_WITH(loadClipOf(scene), containsText("walk.bvh"));
}

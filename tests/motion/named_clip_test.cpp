// A scene's `[[clip]]` list.
#include "clip_measures.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

struct ClipFolder {
    ScratchFolder folder;
    Performer performer;

    ClipFolder() {
        performer.frames = 121;
        writeFile(folder / "take.bvh", performer.bvh());
    }

    Scene sceneOf(const std::string& toml) const {
        return parseScene(toml, folder / "scene.toml", presetScene("adult"));
    }

    std::string problemIn(const std::string& toml) const {
        Scene scene = sceneOf(toml);
        const std::vector<std::string> problems = loadNamedClips(scene);
        return problems.empty() ? "none" : problems.front();
    }
};

constexpr const char* kTwoClips = R"(
[[clip]]
name = "stroll"
file = "take.bvh"
start = 1
end = 2.1
loop = true
[[clip]]
name = "Dash"
file = "take.bvh"
end = 2
speed = 2
mirror = true
)";

Actor actorOn(Scene scene, std::string move) {
    scene.moves.playing = std::move(move);
    return Actor(actorSettings(scene));
}

}  // namespace

TEST_CASE_METHOD(ClipFolder, "a scene keeps several clips, which play by name as `motion` would play them") {
    Scene scene = sceneOf(kTwoClips);
    REQUIRE(loadNamedClips(scene).empty());
    CHECK(scene.moves.clips[0].loaded == scene.moves.clips[1].loaded);
    CHECK_THAT(moveNames(actorSettings(scene)),
               Catch::Matchers::Contains(std::vector<std::string>{"stroll", "Dash"}));
    CHECK(actorOn(scene, "stroll").loops());
    const Actor dash = actorOn(scene, "dash");
    CHECK(dash.move().name() == "Dash");
    CHECK(dash.seconds() == Approx(1));
    CHECK(largestGap(dash, actorPlaying(performer.clip(), "adult", scene.moves.clips[1].motion)) == 0);
    CHECK(filesReadBy(scene).front() == folder / "take.bvh");

    saveScene(scene, folder / "saved.toml");
    Scene again = readScene(folder / "saved.toml");
    for (NamedClip& clip : scene.moves.clips) clip.loaded = nullptr;
    CHECK(again == scene);
}

TEST_CASE_METHOD(ClipFolder, "clips are steps of a sequence, and may take the walk's place") {
    Scene scene = sceneOf(kTwoClips);
    scene.moves.clips[0].name = GENERATE("stroll", "walk");
    scene.moves.clips[1].motion.speed = 1;
    scene.moves.steps = {{"idle", 1}, {scene.moves.clips[0].name, 3, 60}, {"dash"}, {"idle", 1}};
    REQUIRE(loadNamedClips(scene).empty());
    CHECK(actorOn(scene, scene.moves.clips[0].name).clipMotion());
    const Actor sequence = actorOn(scene, "");
    CHECK(sequence.seconds() == Approx(7));
    CHECK(glm::length(sequence.move().place(1).position) > 3 * performer.walkSpeed);
    checkPlantedAndSmooth(sequence);
}

TEST_CASE_METHOD(ClipFolder, "a clip that cannot play is named by its key, and the walk stands in") {
    const std::string kick = "[[clip]]\nname = \"kick\"\n";
    CHECK_THAT(problemIn(kick + "file = \"take.bvh\"\nend = 9\n"),
               containsText("clip.kick.end: 9 s is outside"));
    CHECK_THAT(problemIn(kick + "file = \"take.bvh\"\nhead = \"Hat\"\n"), containsText("clip.kick.head"));
    CHECK_THAT(problemIn(kick + "file = \"gone.bvh\"\n"),
               containsText("clip.kick.file") && containsText("gone.bvh"));
    CHECK_THAT(problemIn(kick + "file = \"take.fbx\"\n"), containsText(".bvh or .glb"));
    CHECK_THROWS_WITH(sceneOf(kick), containsText("scene.toml:1: clip.kick.file is missing"));
    CHECK_THROWS_WITH(sceneOf(kick + "file = \"a.bvh\"\n" + kick + "file = \"b.bvh\"\n"),
                      containsText("another move"));
    CHECK_THROWS_WITH(sceneOf("[[clip]]\nname = \"all\"\nfile = \"a.bvh\"\n"), containsText("clip.all.name"));
    CHECK(actorOn(sceneOf(kick + "file = \"gone.bvh\"\n"), "kick").gait());
}

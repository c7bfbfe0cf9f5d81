#include "fieldwalk/scene/crowd.hpp"

#include <set>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/completion.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;

namespace {

Scene crowdOf(int count, const std::string& move = "walk", const std::string& preset = "four-head") {
    Scene scene = presetScene(preset);
    scene.crowd.count = count;
    scene.moves.playing = move;
    return scene;
}

std::vector<Extra> membersAt(const Animation& animation, double phase) {
    std::vector<Extra> extras;
    animation.extrasOf(animation.frameAt(phase), extras);
    return extras;
}

/// The least of a field's distances at the points where another's solids reach furthest, and at its links.
float gapBetween(const Field& field, const Field& other) {
    float gap = 1e9f;
    for (int solid = 0; solid < other.solidCount(); solid++) {
        const PlacedSolid& placed = other.placed(solid);
        const Bounds box = placed.solid->formBounds();
        for (int axis = 0; axis < 3; axis++)
            for (const vec3 side : {box.low, box.high})
                gap = std::min(gap, distanceTo(field, placed.place(glm::mix((box.low + box.high) / 2.0f, side,
                                                                            mat3(1)[axis]))));
    }
    for (const Link& link : other.links) gap = std::min(gap, distanceTo(field, link.center));
    return gap;
}

/// The lowest point of the heel or of the toe.
vec3 soleOf(const Cone& foot, bool toe) { return toe ? foot.b - kUp * foot.rb : foot.a - kUp * foot.ra; }

}  // namespace

TEST_CASE("a crowd can begin with the cast, each of them once") {
    Scene scene = crowdOf(int(castNames().size()) + 2, "walk", "fox");
    scene.crowd.cast = true;
    const std::vector<Extra> members = membersAt(Animation(scene), 0);
    for (const std::string& name : castNames()) {
        const Palette colors = presetScene(name).color;
        const auto wearsThem = [&](const Extra& member) { return member.costume->palette == colors; };
        CHECK(std::ranges::count_if(members, wearsThem) == (name == "fox" ? 0 : 1));
    }
}

TEST_CASE("a crowd's members differ, and its seed chooses them") {
    Scene scene = crowdOf(13);
    const std::vector<Extra> members = membersAt(Animation(scene), 0);
    REQUIRE(members.size() == 12);
    std::set<float> heads, strides;
    for (const Extra& member : members) {
        CHECK_FALSE(member.field.parts.empty());
        heads.insert(member.skull.scale);
        strides.insert(std::round(100 * (member.joints[kAnkleL] - member.joints[kAnkleR]).z));
    }
    CHECK(heads.size() == 12);
    CHECK(strides.size() > 8);
    CHECK(membersAt(Animation(scene), 0).back().joints == members.back().joints);
    scene.crowd.seed++;
    CHECK(membersAt(Animation(scene), 0).front().skull.scale != members.front().skull.scale);

    scene.crowd.dressed = false;
    for (const Extra& member : membersAt(Animation(scene), 0)) {
        CHECK(member.field.solidCount() == 21);
        CHECK(std::ranges::none_of(member.field.cones, &Cone::isSculpted));
    }
}

TEST_CASE("a crowd keeps its feet planted on the floor that the figure moves") {
    const auto [move, preset, speed] =
        GENERATE(std::tuple("walk", "four-head", 1.0f), std::tuple("walk", "adult", 1.3f),
                 std::tuple("walk", "chibi", 0.3f), std::tuple("run", "four-head", 1.0f),
                 std::tuple("run", "adult", 0.7f), std::tuple("idle", "four-head", 1.0f));
    Scene scene = crowdOf(9, move, preset);
    scene.gait.speed = speed;
    scene.crowd.dressed = false;
    const Animation animation(scene);
    const float height = scene.figure.height;
    constexpr int kSteps = 240;
    std::vector<float> slips(8), lowest(8, 1);
    std::vector<Extra> before = membersAt(animation, 0);
    for (int step = 1; step <= kSteps; step++) {
        const std::vector<Extra> now = membersAt(animation, double(step) / kSteps);
        for (std::size_t i = 0; i < now.size(); i++) {
            for (std::size_t cone = 0; cone < now[i].field.cones.size(); cone++) {
                if (now[i].field.cones[cone].swatch != Swatch::Feet) continue;
                // A ball that rolls moves its centre, so only the end that moves less is judged.
                float slip = 1e9f;
                for (const bool toe : {false, true}) {
                    const vec3 from = soleOf(before[i].field.cones[cone], toe),
                               to = soleOf(now[i].field.cones[cone], toe);
                    lowest[i] = std::min(lowest[i], to.y);
                    const vec3 moved = to - from + kForward * (animation.actor().strideLength() / kSteps);
                    slip = std::min(slip, std::max(from.y, to.y) < 1e-4f * height ? glm::length(moved) : 0);
                }
                slips[i] += slip;
            }
        }
        before = now;
    }
    CAPTURE(move, preset);
    CHECK(std::ranges::max(slips) < 0.005f * height);
    CHECK(std::ranges::min(lowest) > -0.002f * height);
    CHECK(std::ranges::max(lowest) < 0.002f * height);
    // And it loops.
    const std::vector<Extra> first = membersAt(animation, 1e-6), last = membersAt(animation, 1 - 1e-6);
    for (std::size_t i = 0; i < first.size(); i++)
        for (int joint = 0; joint < kJointCount; joint++)
            CHECK(glm::distance(first[i].joints[joint], last[i].joints[joint]) < 1e-3f);
}

TEST_CASE("a crowd keeps clear of itself, of the figure, of its chain and of its path") {
    const std::string move = GENERATE("walk", "run", "dance", "sequence");
    Scene scene = crowdOf(10, move);
    scene.moves.steps = {{.move = "walk", .seconds = 2, .turn = 60}, {.move = "attack"}};
    const Animation animation(scene);
    for (const double phase : {0.0, 0.29, 0.54, 0.87}) {
        const Frame frame = animation.frameAt(phase);
        const std::vector<Extra> members = membersAt(animation, phase);
        float gap = 1e9f;
        for (const Extra& member : members) {
            gap = std::min(gap, gapBetween(member.field, frame.field));
            for (const Extra& other : members)
                if (&other != &member && glm::distance(member.joints[kPelvis], other.joints[kPelvis]) < 1.5f)
                    gap = std::min(gap, gapBetween(member.field, other.field));
        }
        CAPTURE(move, phase);
        CHECK(gap > 0);
    }
}

TEST_CASE("plots are packed closely, and never overlap") {
    test::Dice dice(3);
    std::vector<Plot> plots;
    float area = 0, radius = 0;
    for (int i = 0; i < 300; i++) {
        plots.emplace_back(-vec2(dice.real(0.2f, 0.5f), dice.real(0.2f, 0.9f)), vec2(0.3f));
        area += (plots.back().high - plots.back().low).x * (plots.back().high - plots.back().low).y;
    }
    std::vector<Plot> placed{{vec2(-1), vec2(1, 3)}};
    const std::vector<vec2> shifts = packPlots(plots, placed, vec2(0), 0.8f);
    for (std::size_t i = 0; i < plots.size(); i++) {
        const Plot plot = plots[i] + shifts[i];
        REQUIRE(std::ranges::none_of(placed, [&](const Plot& other) { return plot.overlaps(other); }));
        placed.push_back(plot);
        radius = std::max(radius, glm::length(shifts[i]));
    }
    CHECK(area > 0.5f * kPi * radius * radius);
}

TEST_CASE("zoom 1 frames the whole crowd, and the closest zoom frames the figure as it does alone") {
    Scene scene = crowdOf(60);
    scene.crowd.dressed = false;
    const Animation animation(scene);
    const std::vector<Extra> members = membersAt(animation, 0.4);
    for (const float pitch : {0.0f, 25.0f, 89.0f}) {
        scene.camera.pitch = pitch;
        const Camera camera = animation.edited(scene).frameAt(0.4).camera;
        float furthest = 0;
        for (const Extra& member : members)
            for (const vec3 joint : member.joints) {
                const vec2 seen = glm::abs(camera.project(joint, 4.0f / 3).value_or(vec2(9)));
                furthest = std::max({furthest, seen.x, seen.y});
            }
        CHECK(furthest < 1);
        CHECK(furthest > 0.7f);
    }
    scene.camera.zoom = 8;
    const vec3 eye = animation.edited(scene).frameAt(0).camera.eye;
    scene.crowd.count = 1;
    CHECK(glm::distance(animation.edited(scene).frameAt(0).camera.eye, eye) < 1e-4f);
}

TEST_CASE("a figure that stays in place leads its crowd, and is in the picture at every zoom") {
    Scene scene = crowdOf(GENERATE(2, 60));
    scene.crowd.dressed = false;
    const Animation animation(scene);
    for (const Extra& member : membersAt(animation, 0)) CHECK(member.joints[kPelvis].z < 0.2f);
    for (const float zoom : {1.0f, 1.3f, 2.0f, 3.0f}) {
        scene.camera.zoom = zoom;
        const Frame frame = animation.edited(scene).frameAt(0);
        const vec2 seen =
            glm::abs(frame.camera.project(frame.joints.position[kPelvis], 4.0f / 3).value_or(vec2(9)));
        CHECK(std::max(seen.x, seen.y) < 1);
    }
}

TEST_CASE("an edit keeps the members that still suit") {
    Scene scene = crowdOf(5);
    const Animation first(scene);
    scene.crowd.count = 7;
    const Animation stale = first.edited(scene);
    CHECK(stale.isDraft());
    CHECK(membersAt(stale, 0).size() == 4);
    const std::vector<Extra> few = membersAt(first, 0), more = membersAt(stale.completed(), 0);
    REQUIRE(more.size() == 6);
    CHECK(more[3].source == few[3].source);
    CHECK(more[3].joints == few[3].joints);
    scene.crowd.count = 1;
    CHECK(membersAt(first.edited(scene), 0).empty());
}

TEST_CASE("a crowd gathered in steps is the same as one gathered at once") {
    const Animation whole(crowdOf(8));
    Completion work(Animation::draftOf(whole.scene()));
    std::vector<double> progress;
    while (!work.isDone()) {
        work.advance(3, {});
        progress.push_back(work.progress());
    }
    CHECK(progress == std::vector<double>{0, 3 / 7.0, 6 / 7.0, 1, 1});
    const std::vector<Extra> expected = membersAt(whole, 0.3), members = membersAt(work.result(), 0.3);
    REQUIRE(members.size() == expected.size());
    for (std::size_t i = 0; i < members.size(); i++) CHECK(members[i].joints == expected[i].joints);
}

TEST_CASE("a member that becomes the figure leaves its place to another") {
    const Animation first(crowdOf(5));
    const std::vector<Extra> members = membersAt(first, 0);
    const Animation starred(first.crowd()->starring(2, first.scene()));
    CHECK(starred.scene().color == members[2].costume->palette);
    CHECK(starred.frameAt(0).field.parts.size() == members[2].field.parts.size());
    CHECK(starred.scene().crowd == first.scene().crowd);
    const std::vector<Extra> others = membersAt(starred, 0);
    CHECK(others[1].skull.scale == members[1].skull.scale);
    CHECK(others[2].skull.scale != members[2].skull.scale);
}

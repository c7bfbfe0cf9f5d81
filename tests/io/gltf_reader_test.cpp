#include "fieldwalk/io/gltf_reader.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "glb_builder.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

struct Producer {
    bool turnsBones = false;   ///< each joint has axes of its own
    bool hasArmature = false;  ///< in centimetres and Z up, under a node that undoes both
    bool hasSkin = true;
    bool isSavedMidStride = false;
    bool packsRotations = false;
};

/// "T pose", then the walk as "Walk".
GlbBuilder walkFrom(const Actor& walker, const Producer& producer) {
    constexpr int kSteps = 60;
    const Skeleton& skeleton = walker.body().skeleton;
    const quat armature = producer.hasArmature ? glm::angleAxis(-kPi / 2, kLeft) : kNoRotation;
    const float scale = producer.hasArmature ? 0.01f : 1;
    const auto axesOf = [&](int joint) {
        return joint < 0             ? armature
               : producer.turnsBones ? glm::angleAxis(float(joint), vec3(0.6f, 0, 0.8f))
                                     : kNoRotation;
    };
    const auto turnOf = [&](const Pose& pose, int joint) {
        const quat q =
            glm::conjugate(axesOf(kJointParents[joint])) * localRotation(pose, Joint(joint)) * axesOf(joint);
        return std::vector{q.x, q.y, q.z, q.w};
    };
    const auto placeOf = [&](const Pose& pose, int joint) {
        const vec3 v = glm::conjugate(axesOf(kJointParents[joint])) *
                       (joint == kPelvis ? pose.root : skeleton.offset[joint]) / scale;
        return std::vector{v.x, v.y, v.z};
    };

    GlbBuilder glb;
    const Pose rest = restPose(skeleton), saved = producer.isSavedMidStride ? walker.pose(0.6) : rest;
    std::vector<float> times, inverses;
    for (int step = 0; step <= kSteps; step++) times.push_back(float(0.5 + walker.seconds() * step / kSteps));
    const int timeline = glb.addAccessor(times, "SCALAR");
    glb.addChannel(0, kPelvis, "rotation", glb.addAccessor(std::vector{0.0f}, "SCALAR"),
                   glb.addAccessor(turnOf(rest, kPelvis), "VEC4"));
    for (int joint = 0; joint < kJointCount; joint++) {
        glb.json["nodes"][joint] = {
            {"name", "bone"}, {"translation", placeOf(saved, joint)}, {"rotation", turnOf(saved, joint)}};
        if (joint != kPelvis) glb.json["nodes"][kJointParents[joint]]["children"].push_back(joint);
        const glm::mat4 inverse =
            glm::inverse(glm::translate(glm::mat4(1), forwardKinematics(skeleton, rest).position[joint]) *
                         glm::mat4_cast(axesOf(joint)) * glm::mat4(mat3(scale)));
        inverses.insert(inverses.end(), glm::value_ptr(inverse), glm::value_ptr(inverse) + 16);
        std::vector<float> turns, places;
        for (int step = 0; step <= kSteps; step++) {
            const Pose pose = walker.pose(wrapPhase(double(step) / kSteps));
            std::ranges::copy(turnOf(pose, joint), std::back_inserter(turns));
            std::ranges::copy(placeOf(pose, joint), std::back_inserter(places));
        }
        std::vector<std::int16_t> packed(turns.size());
        std::ranges::transform(turns, packed.begin(),
                               [](float value) { return std::int16_t(std::lround(32767 * value)); });
        glb.addChannel(
            1, joint, "rotation", timeline,
            producer.packsRotations ? glb.addAccessor(packed, "VEC4") : glb.addAccessor(turns, "VEC4"));
        if (joint == kPelvis)
            glb.addChannel(1, joint, "translation", timeline, glb.addAccessor(places, "VEC3"));
        if (producer.hasSkin) glb.json["skins"][0]["joints"].push_back(joint);
    }
    glb.json["nodes"].push_back({{"children", {kPelvis}},
                                 {"rotation", {armature.x, armature.y, armature.z, armature.w}},
                                 {"scale", {scale, scale, scale}}});
    if (producer.hasSkin) glb.json["skins"][0]["inverseBindMatrices"] = glb.addAccessor(inverses, "MAT4");
    glb.json["animations"][0]["name"] = "T pose";
    glb.json["animations"][1]["name"] = "Walk";
    return glb;
}

std::string glbMessageFor(const std::string& bytes, std::string_view animation = {}) {
    try {
        GlbAnimations(bytes, "a.glb").clip(animation);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("a glTF walk plays the same however its producer built the rig") {
    const Producer producer =
        GENERATE(Producer{}, Producer{.turnsBones = true, .hasArmature = true},
                 Producer{.turnsBones = true, .hasSkin = false},
                 Producer{.turnsBones = true, .isSavedMidStride = true}, Producer{.packsRotations = true});
    const Scene scene = presetScene("adult");
    const Actor walker(actorSettings(scene));
    const auto clip =
        std::make_shared<const Clip>(GlbAnimations(walkFrom(walker, producer).bytes(), "a.glb").clip());
    CHECK(clip->animation == "Walk");
    CHECK(clip->frameCount == 61);
    const Actor player(actorSettings(scene, clip));
    CHECK(player.seconds() == Approx(walker.seconds()));
    float largest = 0;
    for (int step = 0; step < 30; step++) {
        const Skeleton& skeleton = walker.body().skeleton;
        const Joints truth = forwardKinematics(skeleton, walker.pose(step / 30.0)),
                     played = forwardKinematics(skeleton, player.pose(step / 30.0));
        for (int joint = 0; joint < kJointCount; joint++)
            largest = std::max(largest, glm::distance(truth.position[joint], played.position[joint]));
    }
    CHECK(largest < 1e-3f * walker.body().height);
}

TEST_CASE("steps, lines and splines between sparse keys are followed") {
    const auto [kind, expected] = GENERATE(
        table<std::string, float>({{"STEP", 0.0f}, {"LINEAR", 2.0f}, {"CUBICSPLINE", 1.25f + 0.5625f}}));
    GlbBuilder glb;
    glb.json["nodes"] = {{{"name", "only"}}};
    glb.json["skins"] = {{{"joints", {0}}}};
    const std::vector<float> plain{0, 0, 0, 8, 0, 0},
        spline{0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0};
    glb.addChannel(0, 0, "translation", glb.addAccessor(std::vector{0.0f, 1.0f}, "SCALAR"),
                   glb.addAccessor(kind == "CUBICSPLINE" ? spline : plain, "VEC3"), kind);
    const Clip clip = GlbAnimations(glb.bytes(), "a.glb").clip();
    REQUIRE(clip.frameCount == 61);
    CHECK(clip.frame(15)[0] == Approx(expected));
    CHECK(clip.frame(60)[0] == 8);
}

TEST_CASE("a glTF animation is chosen by name") {
    const std::string bytes = walkFrom(Actor({}), {}).bytes();
    const Clip still = GlbAnimations(bytes, "a.glb").clip(" t POSE");
    CHECK(still.frameCount == 1);
    CHECK(still.animations == std::vector<std::string>{"T pose", "Walk"});
    CHECK(glbMessageFor(bytes, "Run") ==
          "motion.animation: a.glb has no animation named \"Run\"; it has T pose, Walk");
}

TEST_CASE("a bad GLB is refused by name, with the cause") {
    GlbBuilder glb = walkFrom(Actor({}), {});
    const std::string whole = glb.bytes();
    CHECK(glbMessageFor("HIERARCHY") == "a.glb: not a GLB file: it does not start with glTF");
    for (std::size_t length = 4; length < whole.size(); length += 997)
        CHECK(glbMessageFor(whole.substr(0, length)) == "a.glb: the file is cut short");
    const auto messageWith = [&](const char* place, const nlohmann::json& value) {
        GlbBuilder changed = glb;
        changed.json[nlohmann::json::json_pointer(place)] = value;
        return glbMessageFor(changed.bytes());
    };
    CHECK(messageWith("/animations", nlohmann::json::array()) == "a.glb: the model has no animation");
    CHECK_THAT(messageWith("/skins/0/joints/3", 99),
               containsText("a.glb: the file is damaged: it has no node 99"));
    CHECK_THAT(messageWith("/nodes/3/children", {1}), containsText("node 1 has two parents"));
    CHECK_THAT(messageWith("/nodes/3/children", {16}), containsText("its skeleton is its own parent"));
    CHECK_THAT(messageWith("/accessors/0/count", 5000), containsText("runs past the end of buffer view 0"));
    CHECK_THAT(messageWith("/accessors/0/count", 60), containsText("does not have a value for each time"));
    CHECK_THAT(messageWith("/asset", 0), containsText("a.glb: cannot be read as glTF"));
    CHECK_THAT(messageWith("/extras", nlohmann::json::parse(std::string(300, '[') + std::string(300, ']'))),
               containsText("nested deeper"));
    glb.json["animations"][1]["samplers"][0] = {
        {"input", glb.addAccessor(std::vector{0.0f, 1.0f, 1e8f}, "SCALAR")},
        {"output", glb.addAccessor(std::vector<float>(12, 0.5f), "VEC4")}};
    CHECK_THAT(glbMessageFor(glb.bytes()), containsText("the limits are 2000000 frames"));

    GlbBuilder statue;
    statue.json["nodes"] = {{{"name", "teapot"}}};
    CHECK(glbMessageFor(statue.bytes()) == "a.glb: the model has no skeleton");
}

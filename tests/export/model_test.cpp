#include <glm/gtc/matrix_transform.hpp>
#include <tiny_gltf.h>

#include "exporting.hpp"
#include "fieldwalk/model/armature.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// A GLB as another program would read and play it.
class Glb {
public:
    Glb(const Animation& animation, const ExportRequest& request) {
        const ScratchFolder folder;
        exportTo(folder / "figure.glb", animation, request);
        std::string error, warning;
        REQUIRE(tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &error, &warning, folder / "figure.glb"));
        parents_.assign(model.nodes.size(), -1);
        for (int node = 0; node < std::ssize(model.nodes); node++)
            for (const int child : model.nodes[node].children) parents_[child] = node;
    }

    template <typename T>
    std::vector<T> read(int index) const {
        const tinygltf::Accessor& accessor = model.accessors[index];
        const auto* first = reinterpret_cast<const T*>(
            &model.buffers[0].data[model.bufferViews[accessor.bufferView].byteOffset]);
        return {first, first + accessor.count};
    }

    int nodeNamed(std::string_view name) const {
        return int(std::ranges::find(model.nodes, name, &tinygltf::Node::name) - model.nodes.begin());
    }

    const std::vector<tinygltf::Primitive>& primitives() const { return model.meshes.at(0).primitives; }

    int triangleCount() const {
        std::size_t count = 0;
        for (const tinygltf::Primitive& primitive : primitives())
            count += model.accessors[primitive.indices].count / 3;
        return int(count);
    }

    /// With no time, at rest.
    glm::mat4 worldOf(int node, std::optional<float> time) const {
        const std::vector<double>&t = model.nodes.at(node).translation, &r = model.nodes[node].rotation;
        vec3 translation = t.empty() ? vec3(0) : vec3(t[0], t[1], t[2]);
        vec4 rotation = r.empty() ? vec4(0, 0, 0, 1) : vec4(r[0], r[1], r[2], r[3]);
        for (const tinygltf::AnimationChannel& channel : model.animations.at(playing).channels) {
            if (channel.target_node != node || !time) continue;
            if (channel.target_path == "translation") translation = keyAt<vec3>(channel, *time);
            if (channel.target_path == "rotation") rotation = glm::normalize(keyAt<vec4>(channel, *time));
        }
        const glm::mat4 local =
            glm::translate(glm::mat4(1), translation) * glm::mat4_cast(quat(rotation.w, vec3(rotation)));
        return parents_[node] < 0 ? local : worldOf(parents_[node], time) * local;
    }

    vec3 placeOf(std::string_view bone, std::optional<float> time, vec3 local = vec3(0)) const {
        return worldOf(nodeNamed(bone), time) * vec4(local, 1);
    }

    std::vector<vec3> skinnedAt(const tinygltf::Primitive& primitive, float time) const {
        std::vector<vec3> positions = read<vec3>(primitive.attributes.at("POSITION"));
        const auto joints = read<glm::vec<4, std::uint16_t>>(primitive.attributes.at("JOINTS_0"));
        const auto weights = read<vec4>(primitive.attributes.at("WEIGHTS_0"));
        auto matrices = read<glm::mat4>(model.skins[0].inverseBindMatrices);
        for (std::size_t i = 0; i < matrices.size(); i++)
            matrices[i] = worldOf(model.skins[0].joints[i], time) * matrices[i];
        for (std::size_t i = 0; i < positions.size(); i++) {
            vec4 sum(0);
            for (int slot = 0; slot < 4; slot++)
                sum += matrices[joints[i][slot]] * vec4(positions[i], 1) * weights[i][slot];
            positions[i] = sum;
        }
        return positions;
    }

    /// How far each vertex is from the field, in figure heights, sorted.
    std::vector<float> distancesFrom(const Animation& animation, double phase) const {
        const Frame frame = animation.frameAt(phase);
        std::vector<float> distances;
        for (const tinygltf::Primitive& primitive : primitives())
            for (const vec3 p : skinnedAt(primitive, float(frame.time)))
                distances.push_back(distanceTo(frame.field, p) / animation.actor().body().height);
        std::ranges::sort(distances);
        return distances;
    }

    struct Seen {
        vec3 color{0};  ///< sRGB
        float metallic = 0;
        bool glows = false;
    };

    /// What a ray toward -Z meets first, at rest.
    Seen seenAt(vec2 place) const {
        Seen seen;
        float nearest = -1e30f;
        for (const tinygltf::Primitive& primitive : primitives()) {
            const auto p = read<vec3>(primitive.attributes.at("POSITION"));
            const auto uv = read<vec2>(primitive.attributes.at("TEXCOORD_0"));
            const auto v = read<std::uint16_t>(primitive.indices);
            for (std::size_t i = 0; i < v.size(); i += 3) {
                const mat3 flat(vec3(vec2(p[v[i]]), 1), vec3(vec2(p[v[i + 1]]), 1),
                                vec3(vec2(p[v[i + 2]]), 1));
                const vec3 weights = glm::inverse(flat) * vec3(place, 1);
                const float z = glm::dot(weights, vec3(p[v[i]].z, p[v[i + 1]].z, p[v[i + 2]].z));
                if (!glm::all(glm::greaterThanEqual(weights, vec3(0))) || z <= nearest) continue;
                nearest = z;
                const vec2 at = glm::mat3x2(uv[v[i]], uv[v[i + 1]], uv[v[i + 2]]) * weights;
                const tinygltf::Material& material = model.materials[primitive.material];
                const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
                seen = {texel(pbr.baseColorTexture.index, at),
                        float(pbr.metallicFactor) * texel(pbr.metallicRoughnessTexture.index, at).b,
                        material.emissiveFactor[0] * texel(material.emissiveTexture.index, at).g > 0.1};
            }
        }
        return seen;
    }

    tinygltf::Model model;
    int playing = 0;

private:
    vec3 texel(int texture, vec2 at) const {
        if (texture < 0) return vec3(1);
        const tinygltf::Image& image = model.images[model.textures[texture].source];
        const ivec2 pixel(at * vec2(image.width, image.height));
        const unsigned char* first =
            &image.image.at(std::size_t(pixel.y * image.width + pixel.x) * image.component);
        return vec3(first[0], first[1], first[2]) / 255.0f;
    }

    template <typename T>
    T keyAt(const tinygltf::AnimationChannel& channel, float time) const {
        const tinygltf::AnimationSampler& sampler = model.animations[playing].samplers[channel.sampler];
        const auto times = read<float>(sampler.input);
        const auto keys = read<T>(sampler.output);
        const auto next = std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin();
        return glm::mix(keys[next - 1], keys[next],
                        (time - times[next - 1]) / (times[next] - times[next - 1]));
    }

    std::vector<int> parents_;
};

Scene chainless(std::vector<PartDesign> parts = {}) {
    Scene scene;
    scene.chain.links = 0;
    scene.parts = std::move(parts);
    return scene;
}

}  // namespace

TEST_CASE("a GLB's bones follow the animation between its keys, and travel only when asked") {
    const bool isClip = GENERATE(false, true), rootMotion = GENERATE(false, true);
    const Animation& animation = isClip ? travellingClip() : defaultWalk();
    const Move& move = animation.actor().move();
    const Glb glb(animation, {.rootMotion = rootMotion, .triangles = kFewestTriangles});
    const float height = animation.actor().body().height;
    for (const double phase : {0.0, 0.2049, 0.5541, 0.9957}) {
        CAPTURE(isClip, rootMotion, phase);
        const Frame frame = animation.frameAt(phase);
        const Placement root =
            rootMotion ? Placement{{}, -move.rootMotion(0).heading} * move.rootMotion(phase) : Placement();
        const auto miss = [&](std::string_view name, vec3 local, vec3 shown) {
            const vec3 expected = root * (move.place(phase).inverse() * shown);
            return glm::distance(glb.placeOf(name, frame.time, local), expected) / height;
        };
        CHECK(glm::distance(glb.placeOf("Root", frame.time), root.position) < 0.001f);
        if (!rootMotion) CHECK(std::abs(glb.placeOf("Hips", frame.time).z) < 0.1f);
        for (int joint = 0; joint < kJointCount; joint++)
            CHECK(miss(kBoneNames[joint], vec3(0), frame.joints.position[joint]) < 0.001f);
        for (int i = 0; const Link& link : frame.field.links)
            CHECK(miss("link_" + std::to_string(i++), {link.r1, link.le, 0},
                       link.center + link.x * link.r1 + link.y * link.le) < 0.003f);
    }
}

TEST_CASE("a GLB holds a set of moves on one humanoid skin, which rests in a T-pose") {
    Glb glb(defaultWalk(), {.moves = {"walk", "jump", "run"}});
    REQUIRE(glb.model.animations.size() == 3);
    CHECK(glb.model.animations[0].name == "walk-loop");
    CHECK(glb.model.animations[1].name == "jump");
    REQUIRE(glb.model.skins.size() == 1);
    for (const tinygltf::AnimationChannel& channel : glb.model.animations[1].channels)
        REQUIRE(std::ranges::count(glb.model.skins[0].joints, channel.target_node) == 1);
    for (const char* added : {"Root", "Spine", "LeftShoulder", "RightShoulder"})
        CHECK(std::ranges::count(glb.model.skins[0].joints, glb.nodeNamed(added)) == 1);
    const vec3 arm = glb.placeOf("LeftHand", {}) - glb.placeOf("LeftUpperArm", {});
    CHECK(glm::distance(glm::normalize(arm), kLeft) < 1e-4f);
    CHECK(glm::distance(glb.placeOf("LeftUpperArm", {}, kUp * glm::length(arm)),
                        glb.placeOf("LeftHand", {})) < 1e-4f);

    // What was outside may pass inside another limb, but a joint that is bent double must not cave in.
    for (const auto& [take, name, furthest] : {std::tuple(0, "walk", 0.015f), {2, "run", 0.02f}}) {
        glb.playing = take;
        const Animation move = defaultWalk().withMove(name);
        for (const double phase : {0.1, 0.3, 0.45}) {
            const std::vector<float> distances = glb.distancesFrom(move, phase);
            CHECK(distances.back() < furthest);
            CHECK(distances[distances.size() / 10] > -0.005f);
            CHECK(distances[distances.size() * 9 / 10] < 0.003f);
        }
    }
}

TEST_CASE("a GLB's paint has crisp borders and its own material, however few the triangles") {
    const Tint red{.srgb = {1, 0, 0}}, green{.srgb = {0, 1, 0}}, blue{.srgb = {0, 0, 1}};
    const auto spot = [](float x, Tint color, Material material) {
        return ShapeDesign{.op = ShapeOp::Paint,
                           .at = {x, 0, 2},
                           .size = {0.2f, 0.2f, 1},
                           .color = color,
                           .material = material};
    };
    const ShapeDesign board{.kind = ShapeKind::Box, .at = {0, 0, 2}, .size = {1, 1, 0.01f}, .color = blue};
    const Animation animation(chainless(
        {{.name = "board",
          .on = "ribs",
          .shapes = {board, spot(-0.5f, red, Material::Metal), spot(0.5f, green, Material::Glow)}}}));
    const Glb glb(animation, {.triangles = GENERATE(kFewestTriangles, kDefaultTriangles)});
    const Character& character = animation.actor().character();
    Field rest;
    poseCharacter(character, forwardKinematics(character.body.skeleton, restPose(character.body.skeleton)),
                  rest);
    const auto seenAt = [&](vec2 local) { return glb.seenAt(rest.parts.at(0).placed.place(vec3(local, 2))); };
    for (int step = 0; step < 12; step++) {
        const vec2 out(std::cos(float(step)), std::sin(float(step))), across(0.5f, 0);
        const Glb::Seen metal = seenAt(0.18f * out - across), around = seenAt(0.22f * out - across);
        CHECK(metal.color == red.srgb);
        CHECK(metal.metallic == 1);
        CHECK(around.color == blue.srgb);
        CHECK(around.metallic == 0);
        CHECK(seenAt(0.18f * out + across).glows);
        CHECK_FALSE(seenAt(0.22f * out + across).glows);
    }
}

TEST_CASE("a GLB leaves out what is buried, and a swinging part follows its own bone") {
    const PartDesign helmet{.name = "helmet", .on = "head", .along = 0, .shapes = {{.size = vec3(1.5f)}}};
    const PartDesign tail{
        .name = "tail",
        .on = "hips",
        .swing = 0.8f,
        .shapes = {{.at = {0, 0, -2.2f}, .size = {0.25f, 0.25f, 1.5f}, .material = Material::Matte}}};
    const Animation animation(chainless({helmet, tail}));
    const Glb glb(animation, {.triangles = 3000});
    CHECK(glb.nodeNamed("swing_tail") < std::ssize(glb.model.skins[0].joints));
    const Frame frame = animation.frameAt(0.3);
    const vec3 skull = frame.joints.carry(kHead, animation.actor().body().skull);
    REQUIRE(glb.primitives().size() == 2);
    CHECK(std::ranges::none_of(glb.skinnedAt(glb.primitives()[0], float(frame.time)), [&](vec3 p) {
        return p.y > skull.y && frame.field.parts[0].placed.distance(p) < -0.02f;
    }));
    const std::vector<vec3> onTail = glb.skinnedAt(glb.primitives()[1], float(frame.time));
    CHECK(std::ranges::all_of(onTail,
                              [&](vec3 p) { return frame.field.parts[1].placed.distance(p) < 0.004f; }));
}

TEST_CASE("a GLB carries more solids than a mask has bits") {
    Dice dice(5);
    Scene scene;
    scene.parts = randomParts(dice, 40, 2);
    const Animation animation(scene);
    const Glb glb(animation, {.triangles = 6000});
    CHECK(glb.triangleCount() <= 6000);
    const std::vector<float> distances = glb.distancesFrom(animation, 0.2);
    CHECK(distances[distances.size() * 95 / 100] < 0.01f);
}

TEST_CASE("a GLB keeps to its triangles with the longest chain, with none, and on a small budget") {
    Scene scene;
    ExportRequest request;
    SECTION("none") { scene.chain.links = 0; }
    SECTION("longest") { scene.chain.links = kMostLinks; }
    SECTION("small") { request.triangles = kFewestTriangles; }
    const Glb glb(Animation(scene), request);
    CHECK(glb.triangleCount() <= request.triangles);
    CHECK(glb.triangleCount() > 0.85 * request.triangles);
}

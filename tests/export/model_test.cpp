#include <cstring>
#include <sstream>

#include <glm/gtc/matrix_transform.hpp>
#include <tiny_gltf.h>

#include "exporting.hpp"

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

    const tinygltf::Primitive& primitiveOf(int node) const {
        return model.meshes[model.nodes.at(node).mesh].primitives[0];
    }

    int triangleCount() const {
        std::size_t count = 0;
        for (int node = 0; node < std::ssize(model.nodes); node++)
            if (model.nodes[node].mesh >= 0) count += model.accessors[primitiveOf(node).indices].count / 3;
        return int(count);
    }

    glm::mat4 worldOf(int node, float time) const {
        const std::vector<double>& rest = model.nodes.at(node).translation;
        vec3 translation = rest.empty() ? vec3(0) : vec3(rest[0], rest[1], rest[2]);
        vec4 rotation(0, 0, 0, 1);
        for (const tinygltf::AnimationChannel& channel : model.animations[0].channels) {
            if (channel.target_node != node) continue;
            if (channel.target_path == "translation") translation = keyAt<vec3>(channel, time);
            if (channel.target_path == "rotation") rotation = glm::normalize(keyAt<vec4>(channel, time));
        }
        const glm::mat4 local =
            glm::translate(glm::mat4(1), translation) * glm::mat4_cast(quat(rotation.w, vec3(rotation)));
        for (int parent = 0; parent < std::ssize(model.nodes); parent++)
            if (std::ranges::count(model.nodes[parent].children, node) > 0)
                return worldOf(parent, time) * local;
        return local;
    }

    std::vector<vec3> skinnedAt(float time) const {
        const auto& attributes = primitiveOf(nodeNamed("figure")).attributes;
        std::vector<vec3> positions = read<vec3>(attributes.at("POSITION"));
        const auto joints = read<Rgba>(attributes.at("JOINTS_0"));
        const auto weights = read<vec4>(attributes.at("WEIGHTS_0"));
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

    tinygltf::Model model;

private:
    template <typename T>
    T keyAt(const tinygltf::AnimationChannel& channel, float time) const {
        const tinygltf::AnimationSampler& sampler = model.animations[0].samplers[channel.sampler];
        const auto times = read<float>(sampler.input);
        const auto keys = read<T>(sampler.output);
        const auto next = std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin();
        return glm::mix(keys[next - 1], keys[next],
                        (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
};

}  // namespace

TEST_CASE("a GLB's joints, links and skin follow the animation between its keys") {
    const int variant = GENERATE(0, 1, 2);
    const Animation& animation = variant == 2 ? travellingClip() : defaultWalk();
    const bool rootMotion = variant == 1;
    const Glb glb(animation, {.rootMotion = rootMotion});
    const float height = animation.actor().body().height;
    CHECK(glb.triangleCount() < 20'000);
    CHECK(glb.model.skins.at(0).joints.size() == kJointCount);
    const double acrossTheSeam = 0.9957;
    for (const double phase : {0.0, 0.2049, 0.5541, animation.actor().loops() ? acrossTheSeam : 0.9957}) {
        CAPTURE(variant, phase);
        const Frame frame = animation.frameAt(phase);
        const vec3 shift = kForward * (rootMotion ? frame.travel : 0);
        const auto miss = [&](std::string_view name, vec3 local, vec3 expected) {
            const vec3 found = glb.worldOf(glb.nodeNamed(name), float(frame.time)) * vec4(local, 1);
            return glm::distance(found - shift, expected) / height;
        };
        for (int joint = 0; joint < kJointCount; joint++)
            CHECK(miss(kJointNames[joint], vec3(0), frame.joints.position[joint]) < 0.001f);
        for (int i = 0; const Link& link : frame.field.links)
            CHECK(miss("link_" + std::to_string(i++), {link.r1, link.le, 0},
                       link.center + link.x * link.r1 + link.y * link.le) < 0.003f);

        // Skinning pinches a bent joint, and what was outside may pass inside another limb.
        const Field figure{.cones = frame.field.cones};
        std::vector<float> distances;
        for (const vec3 p : glb.skinnedAt(float(frame.time)))
            distances.push_back(distanceTo(figure, p - shift) / height);
        CHECK(std::ranges::max(distances) < 0.015f);
        CHECK(std::ranges::count_if(distances, [](float d) { return std::abs(d) < 0.003f; }) >
              0.75 * distances.size());
    }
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

TEST_CASE("an STL is in millimetres with Z up, and an OBJ of the same pose in metres with Y up") {
    const ScratchFolder folder;
    const Bounds field = boundsOf(defaultWalk().frameAt(0.4).field);
    exportTo(folder / "pose.STL", defaultWalk(), {.phase = 0.4});
    exportTo(folder / "pose.obj", defaultWalk(), {.phase = 0.4});

    const std::string stl = contentsOf(folder / "pose.STL");
    std::uint32_t count = 0;
    std::memcpy(&count, &stl[80], sizeof count);
    REQUIRE(stl.size() == 84 + 50 * std::size_t(count));
    Bounds printed;
    for (std::size_t at = 84; at < stl.size(); at += 50) {
        std::array<vec3, 4> facet{};
        std::memcpy(facet.data(), &stl[at], sizeof facet);
        for (int i = 1; i < 4; i++) printed.include(vec3(facet[i].x, facet[i].z, -facet[i].y) / 1000.0f, 0);
    }
    CHECK(glm::distance(printed.low, field.low) < 0.02f);
    CHECK(glm::distance(printed.high, field.high) < 0.02f);

    std::istringstream obj(contentsOf(folder / "pose.obj"));
    Bounds modelled;
    std::uint32_t faces = 0;
    for (std::string line; std::getline(obj, line);) {
        vec3 p;
        if (line.starts_with("v ") && std::sscanf(line.c_str(), "v %f %f %f", &p.x, &p.y, &p.z) == 3)
            modelled.include(p, 0);
        faces += line.starts_with("f ");
    }
    CHECK(faces == count);
    CHECK(glm::distance(modelled.low, printed.low) + glm::distance(modelled.high, printed.high) < 1e-5f);
}

#include <limits>
#include <map>
#include <numeric>
#include <sstream>

#include <glm/gtc/matrix_transform.hpp>
#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include "fieldwalk/io/gltf_file.hpp"

namespace fieldwalk {
namespace {

namespace gltf = tinygltf;

constexpr int kNoTarget = 0;

template <typename T>
int append(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return int(list.size()) - 1;
}

vec4 xyzw(quat q) { return {q.x, q.y, q.z, q.w}; }

class Document {
public:
    explicit Document(const Model& model) : model_(model) {
        file_.asset.version = "2.0";
        file_.asset.generator = "fieldwalk";
        file_.buffers.resize(1);
        file_.scenes.resize(1);
        file_.defaultScene = 0;
        addSkeleton();
        for (const ModelTexture& texture : model.textures) addTexture(texture);
        addFigure();
        for (const ModelTake& take : model.takes) addTake(take);
    }

    std::string bytes() const {
        std::ostringstream stream;
        if (!gltf::TinyGLTF().WriteGltfSceneToStream(&file_, stream, false, true) || !stream)
            throw std::runtime_error("the model could not be encoded as glTF");
        return std::move(stream).str();
    }

private:
    int addView(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = file_.buffers[0].data;
        gltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
        data.insert(data.end(), first, first + bytes.size());
        data.resize((data.size() + 3) / 4 * 4);
        return append(file_.bufferViews, view);
    }

    template <typename T>
    int addAccessor(const std::vector<T>& items, int type, int target,
                    int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT) {
        gltf::Accessor accessor;
        accessor.bufferView = addView(std::as_bytes(std::span(items)), target);
        accessor.componentType = componentType;
        accessor.type = type;
        accessor.count = items.size();
        return append(file_.accessors, accessor);
    }

    int addPositions(const std::vector<vec3>& positions) {
        Bounds bounds;
        for (const vec3 position : positions) bounds.include(position, 0);
        const int index = addAccessor(positions, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
        file_.accessors[index].minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
        file_.accessors[index].maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
        return index;
    }

    int addIndices(const Mesh& mesh) {
        std::vector<std::uint32_t> indices(3 * mesh.triangles.size());
        meshopt_optimizeVertexCache(indices.data(), &mesh.triangles[0].x, indices.size(),
                                    mesh.positions.size());
        if (mesh.positions.size() >= std::numeric_limits<std::uint16_t>::max())
            return addAccessor(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER,
                               TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        return addAccessor(std::vector<std::uint16_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                           TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    }

    void addInfluences(const std::vector<Influence>& influences, gltf::Primitive& primitive) {
        std::vector<decltype(Influence::bones)> bones;
        std::vector<vec4> weights;
        for (const Influence& influence : influences) {
            bones.push_back(influence.bones);
            weights.push_back(influence.weights);
        }
        primitive.attributes["JOINTS_0"] = addAccessor(
            bones, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
        primitive.attributes["WEIGHTS_0"] =
            addAccessor(weights, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    int addMaterial(const Finish& finish) {
        gltf::Material material;
        material.name = finish.name;
        material.emissiveFactor.assign(3, finish.glowMap < 0 ? 0 : 1);
        material.emissiveTexture.index = finish.glowMap;
        gltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        pbr.baseColorFactor = {finish.brightness, finish.brightness, finish.brightness, 1};
        pbr.baseColorTexture.index = finish.colorMap;
        pbr.metallicFactor = finish.metallic;
        pbr.roughnessFactor = finish.roughness;
        pbr.metallicRoughnessTexture.index = finish.finishMap;
        return append(file_.materials, material);
    }

    void addTexture(const ModelTexture& source) {
        if (file_.samplers.empty()) {
            gltf::Sampler& sampler = file_.samplers.emplace_back();
            sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
            sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
            sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        }
        gltf::Image image;
        image.name = source.name;
        image.mimeType = "image/png";
        image.bufferView = addView(std::as_bytes(std::span(source.png)), kNoTarget);
        gltf::Texture& texture = file_.textures.emplace_back();
        texture.source = append(file_.images, image);
        texture.sampler = 0;
    }

    void addFigure() {
        gltf::Mesh mesh;
        mesh.name = "figure";
        for (const ModelSurface& surface : model_.surfaces) {
            gltf::Primitive& primitive = mesh.primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.material = addMaterial(surface.finish);
            primitive.indices = addIndices(surface.mesh);
            primitive.attributes["POSITION"] = addPositions(surface.mesh.positions);
            primitive.attributes["NORMAL"] =
                addAccessor(surface.mesh.normals, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
            primitive.attributes["TEXCOORD_0"] =
                addAccessor(surface.textureCoordinates, TINYGLTF_TYPE_VEC2, TINYGLTF_TARGET_ARRAY_BUFFER);
            addInfluences(surface.influences, primitive);
        }
        gltf::Node node;
        node.name = mesh.name;
        node.mesh = append(file_.meshes, mesh);
        node.skin = 0;
        file_.scenes[0].nodes.push_back(append(file_.nodes, node));
    }

    /// The bones are the first nodes.
    void addSkeleton() {
        gltf::Node armature;
        armature.name = "fieldwalk";
        file_.nodes.resize(model_.bones.size());
        std::vector<glm::mat4> inverses;
        for (int index = 0; index < std::ssize(model_.bones); index++) {
            const auto& [name, parent, t, r] = model_.bones[index];
            gltf::Node& node = file_.nodes[index];
            node.name = name;
            (parent < 0 ? armature : file_.nodes[parent]).children.push_back(index);
            if (t != vec3(0)) node.translation = {t.x, t.y, t.z};
            if (r != kNoRotation) node.rotation = {r.x, r.y, r.z, r.w};
            const glm::mat4 back = glm::translate(glm::mat4_cast(glm::conjugate(r)), -t);
            inverses.push_back(parent < 0 ? back : back * inverses[parent]);
        }
        file_.scenes[0].nodes.push_back(append(file_.nodes, armature));
        gltf::Skin& skin = file_.skins.emplace_back();
        skin.name = "skeleton";
        skin.skeleton = 0;
        skin.joints.resize(model_.bones.size());
        std::iota(skin.joints.begin(), skin.joints.end(), 0);
        skin.inverseBindMatrices = addAccessor(inverses, TINYGLTF_TYPE_MAT4, kNoTarget);
    }

    /// Channels with as many keys over as long share their times.
    int timesFor(std::size_t keys, double seconds) {
        const auto [entry, isNew] = timelines_.try_emplace({keys, seconds});
        if (!isNew) return entry->second;
        std::vector<float> times(keys);
        for (std::size_t i = 1; i < keys; i++) times[i] = float(seconds * double(i) / double(keys - 1));
        entry->second = addAccessor(times, TINYGLTF_TYPE_SCALAR, kNoTarget);
        file_.accessors[entry->second].minValues = {times.front()};
        file_.accessors[entry->second].maxValues = {times.back()};
        return entry->second;
    }

    void addTake(const ModelTake& take) {
        gltf::Animation& animation = file_.animations.emplace_back();
        animation.name = take.name;
        const auto addChannel = [&](int node, const char* path, const auto& keys, int type) {
            if (keys.empty()) return;
            gltf::AnimationSampler sampler;
            sampler.input = timesFor(keys.size(), take.seconds);
            sampler.output = addAccessor(keys, type, kNoTarget);
            gltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = append(animation.samplers, sampler);
            channel.target_node = node;
            channel.target_path = path;
        };
        for (int bone = 0; bone < std::ssize(take.bones); bone++) {
            // Of a rotation's two quaternions, the one nearer the key before: not every engine checks.
            std::vector<vec4> rotations;
            for (const quat key : take.bones[bone].rotations) {
                const vec4 unit = glm::normalize(xyzw(key));
                rotations.push_back(!rotations.empty() && glm::dot(unit, rotations.back()) < 0 ? -unit
                                                                                               : unit);
            }
            addChannel(bone, "translation", take.bones[bone].translations, TINYGLTF_TYPE_VEC3);
            addChannel(bone, "rotation", rotations, TINYGLTF_TYPE_VEC4);
        }
    }

    const Model& model_;
    gltf::Model file_;
    std::map<std::pair<std::size_t, double>, int> timelines_;
};

}  // namespace

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const ModelSurface& surface : surfaces) count += surface.mesh.triangles.size();
    return count;
}

std::string encodeGlb(const Model& model) { return Document(model).bytes(); }

}  // namespace fieldwalk

#include "fieldwalk/io/gltf_file.hpp"

#include <limits>
#include <map>
#include <numeric>
#include <sstream>

#include <tiny_gltf.h>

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
        file_.nodes.resize(model.nodes.size());
        file_.animations.emplace_back().name = model.animationName;
        for (const ModelMesh& mesh : model.meshes) addMesh(mesh);
        for (int i = 0; i < std::ssize(model.nodes); i++) fillNode(i);
        addSkin();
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

    template <typename Index>
    int addIndices(const Mesh& mesh, int componentType) {
        const std::uint32_t* first = &mesh.triangles[0].x;
        return addAccessor(std::vector<Index>(first, first + 3 * mesh.triangles.size()), TINYGLTF_TYPE_SCALAR,
                           TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, componentType);
    }

    void addInfluences(const std::vector<Influence>& influences, gltf::Primitive& primitive) {
        std::vector<decltype(Influence::joints)> joints;
        std::vector<vec4> weights;
        for (const Influence& influence : influences) {
            joints.push_back(influence.joints);
            weights.push_back(influence.weights);
        }
        primitive.attributes["JOINTS_0"] = addAccessor(
            joints, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE);
        primitive.attributes["WEIGHTS_0"] =
            addAccessor(weights, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    int addMaterial(const std::string& name, const Finish& finish) {
        gltf::Material material;
        material.name = name;
        material.emissiveFactor = {0, 0, 0};
        material.pbrMetallicRoughness.baseColorFactor = {finish.color.r, finish.color.g, finish.color.b, 1};
        material.pbrMetallicRoughness.metallicFactor = finish.metallic;
        material.pbrMetallicRoughness.roughnessFactor = finish.roughness;
        return append(file_.materials, material);
    }

    void addTexture(const ModelMesh& source, gltf::Primitive& primitive) {
        gltf::Image image;
        image.name = source.name;
        image.mimeType = "image/png";
        image.bufferView = addView(std::as_bytes(std::span(source.texturePng)), kNoTarget);
        gltf::Texture texture;
        texture.source = append(file_.images, image);
        file_.materials[primitive.material].pbrMetallicRoughness.baseColorTexture.index =
            append(file_.textures, texture);
        primitive.attributes["TEXCOORD_0"] =
            addAccessor(source.textureCoordinates, TINYGLTF_TYPE_VEC2, TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    void addMesh(const ModelMesh& source) {
        gltf::Mesh& mesh = file_.meshes.emplace_back();
        mesh.name = source.name;
        gltf::Primitive& primitive = mesh.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = addMaterial(source.name, source.finish);
        primitive.indices =
            source.mesh.positions.size() < std::numeric_limits<std::uint16_t>::max()
                ? addIndices<std::uint16_t>(source.mesh, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
                : addIndices<std::uint32_t>(source.mesh, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        primitive.attributes["POSITION"] = addPositions(source.mesh.positions);
        primitive.attributes["NORMAL"] =
            addAccessor(source.mesh.normals, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
        if (!source.colors.empty())
            primitive.attributes["COLOR_0"] =
                addAccessor(source.colors, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
        if (!source.texturePng.empty()) addTexture(source, primitive);
        if (!source.influences.empty()) addInfluences(source.influences, primitive);
    }

    /// Channels with as many keys share their times.
    int timesFor(std::size_t keys) {
        const auto [entry, isNew] = timelines_.try_emplace(keys);
        if (!isNew) return entry->second;
        std::vector<float> times(keys);
        for (std::size_t i = 1; i < keys; i++)
            times[i] = float(model_.seconds * double(i) / double(keys - 1));
        entry->second = addAccessor(times, TINYGLTF_TYPE_SCALAR, kNoTarget);
        file_.accessors[entry->second].minValues = {times.front()};
        file_.accessors[entry->second].maxValues = {times.back()};
        return entry->second;
    }

    template <typename Key>
    void addChannel(int node, const char* path, const std::vector<Key>& keys, int type) {
        if (keys.empty()) return;
        gltf::Animation& animation = file_.animations[0];
        gltf::AnimationSampler sampler;
        sampler.input = timesFor(keys.size());
        sampler.output = addAccessor(keys, type, kNoTarget);
        gltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = append(animation.samplers, sampler);
        channel.target_node = node;
        channel.target_path = path;
    }

    void fillNode(int index) {
        const ModelNode& source = model_.nodes[index];
        gltf::Node& node = file_.nodes[index];
        node.name = source.name;
        node.mesh = source.mesh;
        (source.parent < 0 ? file_.scenes[0].nodes : file_.nodes[source.parent].children).push_back(index);
        if (source.mesh >= 0 && !model_.meshes[source.mesh].influences.empty()) node.skin = 0;
        const vec3 t = source.translation;
        const quat r = source.rotation;
        if (t != vec3(0)) node.translation = {t.x, t.y, t.z};
        if (r != kNoRotation) node.rotation = {r.x, r.y, r.z, r.w};

        // Of a rotation's two quaternions, the one nearer the key before: not every engine checks.
        std::vector<vec4> rotations;
        for (const quat key : source.rotationKeys) {
            const vec4 unit = glm::normalize(xyzw(key));
            rotations.push_back(!rotations.empty() && glm::dot(unit, rotations.back()) < 0 ? -unit : unit);
        }
        addChannel(index, "translation", source.translationKeys, TINYGLTF_TYPE_VEC3);
        addChannel(index, "rotation", rotations, TINYGLTF_TYPE_VEC4);
    }

    void addSkin() {
        std::vector<glm::mat4> inverses;
        for (int joint = 0; joint < kJointCount; joint++) {
            const mat3 back = glm::transpose(model_.bindJoints.axes[joint]);
            inverses.emplace_back(back)[3] = vec4(-(back * model_.bindJoints.position[joint]), 1);
        }
        gltf::Skin& skin = file_.skins.emplace_back();
        skin.name = "skeleton";
        skin.skeleton = kPelvis;
        skin.joints.resize(kJointCount);
        std::iota(skin.joints.begin(), skin.joints.end(), 0);
        skin.inverseBindMatrices = addAccessor(inverses, TINYGLTF_TYPE_MAT4, kNoTarget);
    }

    const Model& model_;
    gltf::Model file_;
    std::map<std::size_t, int> timelines_;
};

}  // namespace

std::string encodeGlb(const Model& model) { return Document(model).bytes(); }

}  // namespace fieldwalk

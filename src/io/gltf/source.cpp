#include "gltf/source.hpp"

#include <cmath>
#include <cstring>
#include <limits>

#include <fmt/format.h>

#include "clip_names.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/bvh_reader.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kGlbHeaderBytes = 20;  ///< with that of the first chunk
constexpr int kDeepestGlbJson = 200;         ///< the library recurses into `extras`
constexpr float kLargestGlbNumber = 1e9f;

template <typename T>
T valueAt(const void* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename T>
float componentAt(const unsigned char* bytes, bool isNormalized) {
    const auto value = float(valueAt<T>(bytes));
    return isNormalized ? std::max(value / float(std::numeric_limits<T>::max()), -1.0f) : value;
}

int nestingOf(std::string_view json) {
    int depth = 0, deepest = 0;
    bool inString = false;
    for (std::size_t i = 0; i < json.size(); i++) {
        const char c = json[i];
        if (c == '"') inString = !inString;
        if (inString)
            i += c == '\\';
        else
            depth += int(c == '[' || c == '{') - int(c == ']' || c == '}');
        deepest = std::max(deepest, depth);
    }
    return deepest;
}

}  // namespace

GlbSource::GlbSource(std::string_view bytes, std::string name) : name_(std::move(name)) {
    checkContainer(bytes);
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    loader.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return false; },
                           .ExpandFilePath = [](const std::string& path, void*) { return path; },
                           .ReadWholeFile = [](std::vector<unsigned char>*, std::string*, const std::string&,
                                               void*) { return false; }});
    std::string error, warning;
    bool isRead = false;
    try {
        isRead = loader.LoadBinaryFromMemory(&model_, &error, &warning,
                                             reinterpret_cast<const unsigned char*>(bytes.data()),
                                             unsigned(bytes.size()));
    } catch (const std::logic_error& thrown) {
        error = thrown.what();
    }
    constexpr std::size_t kLongestCause = 160;
    if (!isRead)
        fail(fmt::format("cannot be read as glTF: {}",
                         trimmed(printableName(error.substr(0, std::min(error.find('\n'), kLongestCause))))));
}

void GlbSource::checkContainer(std::string_view bytes) const {
    if (!bytes.starts_with("glTF")) fail("not a GLB file: it does not start with glTF");
    if (bytes.size() < kGlbHeaderBytes || valueAt<std::uint32_t>(&bytes[8]) > bytes.size())
        fail("the file is cut short");
    if (const auto version = valueAt<std::uint32_t>(&bytes[4]); version != 2)
        fail(fmt::format("it is glTF {}, and only version 2 is read", version));
    // The library reads the second chunk's header and contents without asking whether they are all there.
    const std::size_t whole = valueAt<std::uint32_t>(&bytes[8]),
                      jsonBytes = valueAt<std::uint32_t>(&bytes[12]);
    const std::size_t second = kGlbHeaderBytes + jsonBytes;
    if (second > whole || (second < whole && (second + 8 > whole ||
                                              second + 8 + valueAt<std::uint32_t>(&bytes[second]) > whole)))
        failDamaged("a chunk runs past its end");
    const std::string_view json = bytes.substr(kGlbHeaderBytes, jsonBytes);
    if (nestingOf(json) > kDeepestGlbJson)
        fail(fmt::format("its JSON is nested deeper than the limit of {}", kDeepestGlbJson));
    if (json.find("\"EXT_meshopt_compression\"") != std::string_view::npos)
        fail("it is packed with EXT_meshopt_compression; export it without compression");
}

std::vector<float> GlbSource::read(const Run& run, bool isNormalized) const {
    const tinygltf::BufferView& view = item(model_.bufferViews, run.view, "buffer view");
    const std::vector<unsigned char>& data = item(model_.buffers, view.buffer, "buffer").data;
    float (*component)(const unsigned char*, bool) = nullptr;
    switch (run.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: component = componentAt<std::int8_t>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: component = componentAt<std::uint8_t>; break;
        case TINYGLTF_COMPONENT_TYPE_SHORT: component = componentAt<std::int16_t>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: component = componentAt<std::uint16_t>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: component = componentAt<std::uint32_t>; break;
        case TINYGLTF_COMPONENT_TYPE_FLOAT: component = componentAt<float>; break;
        default: failDamaged(fmt::format("{} is no type of number", run.componentType));
    }
    const auto size = std::size_t(tinygltf::GetComponentSizeInBytes(run.componentType));
    const std::size_t packed = size * run.width, stride = std::max(view.byteStride, packed);
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset ||
        run.offset > view.byteLength || run.count == 0 || run.count > view.byteLength ||
        (run.count - 1) * stride + packed > view.byteLength - run.offset)
        failDamaged(fmt::format("an accessor runs past the end of buffer view {}", run.view));
    std::vector<float> values;
    values.reserve(run.count * run.width);
    for (std::size_t element = 0; element < run.count; element++)
        for (int i = 0; i < run.width; i++)
            values.push_back(
                component(&data[view.byteOffset + run.offset + element * stride + i * size], isNormalized));
    return values;
}

std::vector<float> GlbSource::numbers(int index, int width) const {
    constexpr std::size_t kMostElements = 3 * std::size_t(kMostClipFrames);  // a spline has three a key
    const tinygltf::Accessor& accessor = item(model_.accessors, index, "accessor");
    if (tinygltf::GetNumComponentsInType(accessor.type) != width || accessor.count == 0)
        failDamaged(fmt::format("accessor {} should hold groups of {} numbers", index, width));
    if (accessor.count > kMostElements)
        fail(fmt::format("accessor {} has more keys than the limit of {}", index, kMostClipFrames));
    const bool isNormalized = accessor.normalized && accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT;
    std::vector<float> values =
        accessor.bufferView < 0
            ? std::vector<float>(accessor.count * width)
            : read({accessor.bufferView, accessor.byteOffset, accessor.count, accessor.componentType, width},
                   isNormalized);
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = std::size_t(sparse.count);
        const std::vector<float> places =
            read({sparse.indices.bufferView, std::size_t(sparse.indices.byteOffset), count,
                  sparse.indices.componentType, 1},
                 false);
        const std::vector<float> changed =
            read({sparse.values.bufferView, std::size_t(sparse.values.byteOffset), count,
                  accessor.componentType, width},
                 isNormalized);
        for (std::size_t i = 0; i < count; i++) {
            if (!(places[i] >= 0 && places[i] < float(accessor.count)))
                failDamaged(fmt::format("accessor {} changes an element that it lacks", index));
            std::copy_n(&changed[i * width], width, &values[std::size_t(places[i]) * width]);
        }
    }
    if (!std::ranges::all_of(values, [](float value) { return std::abs(value) <= kLargestGlbNumber; }))
        fail(fmt::format("accessor {} holds a value that is no number, or beyond the limit of {:.0f}", index,
                         kLargestGlbNumber));
    return values;
}

void GlbSource::fail(std::string_view why) const { throw InputError(fmt::format("{}: {}", name_, why)); }

void GlbSource::failDamaged(std::string_view why) const { fail(fmt::format("the file is damaged: {}", why)); }

void GlbSource::failMissing(std::string_view what, int index) const {
    failDamaged(fmt::format("it has no {} {}", what, index));
}

}  // namespace fieldwalk

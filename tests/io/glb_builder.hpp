// Writes small GLB files in the manner of other producers.
#pragma once

#include <cstring>

#include <nlohmann/json.hpp>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk::test {

class GlbBuilder {
public:
    nlohmann::json json{{"asset", {{"version", "2.0"}}}};

    /// Returns the accessor's index. Numbers are floats, or else normalised shorts.
    template <typename Number>
    int addAccessor(const std::vector<Number>& numbers, std::string_view type) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const std::size_t bytes = numbers.size() * sizeof(Number);
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes}});
        data_.append(reinterpret_cast<const char*>(numbers.data()), bytes);
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", sizeof(Number) == 2 ? 5122 : 5126},
                                     {"normalized", sizeof(Number) == 2},
                                     {"count", numbers.size() / width},
                                     {"type", type}});
        return int(json["accessors"].size()) - 1;
    }

    void addChannel(std::size_t animation, int node, std::string_view path, int times, int values,
                    std::string_view kind = "LINEAR") {
        nlohmann::json& into = json["animations"][animation];
        into["samplers"].push_back({{"input", times}, {"output", values}, {"interpolation", kind}});
        into["channels"].push_back(
            {{"sampler", into["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}});
    }

    std::string bytes() {
        if (!data_.empty()) json["buffers"] = {{{"byteLength", data_.size()}}};
        std::string text = json.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            const auto number = std::uint32_t(value);
            return std::string(reinterpret_cast<const char*>(&number), 4);
        };
        const std::string chunks =
            word(text.size()) + "JSON" + text +
            (data_.empty() ? "" : word(data_.size()) + std::string("BIN\0", 4) + data_);
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    std::string data_;
};

}  // namespace fieldwalk::test

// A GLB file that is being read. Nothing in it is trusted: every index and length is checked where it is
// used.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tiny_gltf.h>

namespace fieldwalk {

class GlbSource {
public:
    /// Decodes no images, and opens no other file.
    GlbSource(std::string_view bytes, std::string name);

    const tinygltf::Model& model() const { return model_; }
    /// An accessor's numbers, of which each of its elements must have `width`.
    std::vector<float> numbers(int accessor, int width) const;

    template <typename T>
    const T& item(const std::vector<T>& list, int index, std::string_view what) const {
        if (index < 0 || index >= std::ssize(list)) failMissing(what, index);
        return list[index];
    }

    [[noreturn]] void fail(std::string_view why) const;
    [[noreturn]] void failDamaged(std::string_view why) const;

private:
    struct Run {
        int view;
        std::size_t offset, count;
        int componentType, width;
    };

    [[noreturn]] void failMissing(std::string_view what, int index) const;
    void checkContainer(std::string_view bytes) const;
    std::vector<float> read(const Run& run, bool isNormalized) const;

    std::string name_;
    tinygltf::Model model_;
};

}  // namespace fieldwalk

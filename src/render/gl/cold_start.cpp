#include "cold_start.hpp"

#include <utility>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

constexpr std::chrono::milliseconds kSlowestCached(50);
constexpr std::size_t kMostCompilers = 4;  ///< each takes some 60 MB

ShaderIds compileOnly(const ShaderIds& allowed, Passes& passes, const Sitting& sitting) {
    Rehearsal rehearsal{allowed, int(allowed.size())};
    passes.rehearse(sitting, rehearsal);
    return rehearsal.left.needed;
}

}  // namespace

void shareFirstCompiling(Passes& passes, const Sitting& sitting) {
    if constexpr (kHasThreads) {
        if (shaderDialect() != Dialect::Llvmpipe) return;
        const ShaderIds all = compileOnly({}, passes, sitting);
        const std::vector needed(all.begin(), all.end());
        std::atomic<std::size_t> next = 0;
        const auto compileNext = [&](Passes& compiler) {
            const std::size_t taken = next++;
            if (taken < needed.size()) compileOnly({needed[taken]}, compiler, sitting);
            return taken < needed.size();
        };
        for (auto start = std::chrono::steady_clock::now();;) {
            if (!compileNext(passes)) return;
            const auto now = std::chrono::steady_clock::now();
            if (now - std::exchange(start, now) > kSlowestCached) break;
        }

        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>(std::thread::hardware_concurrency(), kMostCompilers))
            // What one throws is dropped: this thread compiles every shader itself in the end.
            helpers.push_back(inBackground([&] {
                const HeadlessContext context;
                Passes own(passes.shaders());
                while (compileNext(own)) {
                }
            }));
        while (compileNext(passes)) {
        }
    }
}

}  // namespace fieldwalk

#include "shell/shader_queue.hpp"

#include <limits>

#include "fieldwalk/render/context.hpp"

namespace fieldwalk::viewer {
namespace {

/// A job cannot be stopped, so those that only make drawing faster are kept short.
constexpr std::size_t kFasterInJob = 4;

void compileIntoCache(const ShaderLibrary& shaders, std::span<const Shot> shots, const ShaderIds& wanted,
                      ivec2 size) {
    if constexpr (kHasThreads) {
        try {
            const HeadlessContext context;
            Renderer(shaders).rehearse(shots, {.size = size}, wanted, std::numeric_limits<int>::max());
        } catch (const std::runtime_error&) {
            // The window compiles them itself, and reports any fault in them.
        }
    }
}

}  // namespace

void ShaderQueue::start(std::span<const Shot> shots, ShaderIds wanted, ivec2 size) {
    job_ = inBackground([shaders = shaders_, copies = std::vector(shots.begin(), shots.end()),
                         wanted = std::move(wanted), size] {
        compileIntoCache(shaders, copies, wanted, size);
        return wanted;
    });
}

bool ShaderQueue::prepare(Renderer& renderer, std::span<const Shot> shots, ivec2 size) {
    if (job_.valid() && isDue(job_)) cached_.merge(job_.get());
    const Uncompiled left = renderer.rehearse(shots, {.size = size}, cached_, 1);
    const auto isCached = [this](std::size_t id) { return cached_.contains(id); };
    isBusy_ = !left.needed.empty() || std::ranges::any_of(left.faster, isCached);

    ShaderIds wanted;
    for (const std::size_t id : left.needed.empty() ? left.faster : left.needed)
        if (!isCached(id) && (wanted.size() < kFasterInJob || !left.needed.empty())) wanted.insert(id);
    if (!job_.valid() && !wanted.empty()) start(shots, std::move(wanted), size);
    return left.needed.empty();
}

}  // namespace fieldwalk::viewer

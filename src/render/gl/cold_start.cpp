#include "cold_start.hpp"

#include <mutex>
#include <utility>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/render/context.hpp"

namespace fieldwalk {
namespace {

constexpr std::chrono::milliseconds kSlowestCached(40);
constexpr unsigned kMostCompilers = 4;

/// Gives each needed shader to the first thread that asks for it.
class Claims {
public:
    bool claim(std::size_t shader, bool isNeeded) {
        const std::scoped_lock lock(mutex_);
        return isNeeded && taken_.insert(shader).second;
    }

private:
    std::mutex mutex_;
    ShaderIds taken_;
};

/// What it compiles reaches other contexts through the driver's cache.
void helpToCompile(const ShaderLibrary& shaders, const Sitting& sitting, Claims& claims) {
    const HeadlessContext context;
    Rehearsal rehearsal{std::bind_front(&Claims::claim, &claims)};
    Passes(shaders).rehearse(sitting, rehearsal);
}

}  // namespace

void shareFirstCompiling(Passes& passes, const Sitting& sitting) {
    if constexpr (kHasThreads) {
        if (shaderDialect() != Dialect::Llvmpipe) return;
        using Clock = std::chrono::steady_clock;
        const unsigned compilers = std::min(std::thread::hardware_concurrency(), kMostCompilers);
        Claims claims;
        // What one throws is dropped: this thread compiles every shader itself in the end.
        std::vector<std::future<void>> helpers;
        Clock::time_point lastClaim = Clock::time_point::max();
        Rehearsal rehearsal{[&](std::size_t shader, bool isNeeded) {
            if (!claims.claim(shader, isNeeded)) return false;
            const Clock::time_point now = Clock::now();
            const bool cacheIsCold = now - kSlowestCached > std::exchange(lastClaim, now);
            while (cacheIsCold && helpers.size() + 1 < compilers)
                helpers.push_back(inBackground([&] { helpToCompile(passes.shaders(), sitting, claims); }));
            return true;
        }};
        passes.rehearse(sitting, rehearsal);
    }
}

}  // namespace fieldwalk

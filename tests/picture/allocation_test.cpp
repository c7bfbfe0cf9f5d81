// Counts what this program's own code allocates. The driver calls malloc, which is not counted.
#include <cstdlib>
#include <new>

#include "fieldwalk/scene/scene_text.hpp"
#include "pictures.hpp"
#include "support/catch.hpp"

namespace {
thread_local int allocations = 0;
}

// AddressSanitizer checks that each `new` meets its own `delete`, so there they are left alone.
#ifndef __SANITIZE_ADDRESS__
[[gnu::noinline]] void* operator new(std::size_t size) {
    allocations++;
    if (void* memory = std::malloc(size + 1)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace fieldwalk::test {

TEST_CASE("a frame of one character allocates nothing") {
    const auto [preset, changes] =
        GENERATE(std::pair("four-head", ""), std::pair("knight", ""), std::pair("wizard", "motion.move=run"),
                 std::pair("fox", "motion.move=dance"));
    const int atStart = allocations;
    const Animation animation(sceneWith(changes, presetScene(preset)));
    REQUIRE(allocations > atStart);
    const auto allocatedAt = [&animation](double phase) {
        const int before = allocations;
        renderer().draw(animation, phase, {.size = kSmall, .compiling = Compiling::Never});
        return allocations - before;
    };
    allocatedAt(0);
    CAPTURE(preset);
    for (const double phase : {0.13, 0.5, 0.77, 3.9}) CHECK(allocatedAt(phase) == 0);
}

}  // namespace fieldwalk::test
#endif

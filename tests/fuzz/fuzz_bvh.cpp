// Any bytes must give an InputError, or a clip that plays with finite joints and no hinge bent backwards.
#include <cstdlib>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

using namespace fieldwalk;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const Body body = makeBody({});
    try {
        const auto clip =
            std::make_shared<const Clip>(parseBvh({reinterpret_cast<const char*>(bytes), size}, "fuzz.bvh"));
        const ClipMotion motion(clip, body, {});
        for (const double phase : {0.0, 0.37, 1.0}) {
            const Pose pose = motion.pose(phase);
            for (const vec3 position : forwardKinematics(body.skeleton, pose).position)
                if (!std::isfinite(glm::dot(position + motion.focus(phase), vec3(1)))) std::abort();
            for (const float flexion : pose.flexion)
                if (flexion < 0) std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

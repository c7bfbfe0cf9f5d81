// Any bytes must give an InputError, or a clip that plays with finite joints and no hinge bent backwards.
#include <cstdlib>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/gltf_reader.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

using namespace fieldwalk;

namespace {

/// The input's length chooses them, so that every byte is still the file's.
MotionSettings settingsFor(const Clip& clip, std::size_t choice) {
    MotionSettings settings{.loop = choice % 2 == 1,
                            .speed = choice % 5 == 0 ? 4.0f : 1,
                            .mirror = choice % 7 == 0,
                            .travel = ClipTravel(choice % 3)};
    if (choice % 11 < 3) settings.range = bestCycleOf(clip, settings);
    return settings;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Body kBody = makeBody({});
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        const auto clip =
            std::make_shared<const Clip>(bytes.starts_with("glTF") ? GlbAnimations(bytes, "fuzz.glb").clip()
                                                                   : parseBvh(bytes, "fuzz.bvh"));
        const ClipMotion motion(clip, kBody, settingsFor(*clip, size));
        for (const double phase : {0.0, 0.37, 1.0}) {
            const Pose pose = motion.rootMotion(phase) * motion.poseInPlace(phase);
            for (const vec3 position : forwardKinematics(kBody.skeleton, pose).position)
                if (!std::isfinite(glm::dot(position + motion.focus(phase), vec3(1)))) std::abort();
            for (const float flexion : pose.flexion)
                if (flexion < 0) std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

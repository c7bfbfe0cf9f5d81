#include <algorithm>

#include <fmt/format.h>

#include "shader/text.hpp"

namespace fieldwalk {
namespace {

constexpr float kFaceTolerance = 0.005f;  ///< in the skull's radii

struct FaceMember {
    std::string_view name;
    vec4 Face::*value;
    std::string_view leftOutBy;
};

constexpr auto kFaceMembers = std::to_array<FaceMember>({{"skull", &Face::skull},
                                                         {"eye", &Face::eye},
                                                         {"rim", &Face::rim},
                                                         {"gleam", &Face::gleam},
                                                         {"iris", &Face::iris, "DOT_EYES"},
                                                         {"lids", &Face::lids, "DOT_EYES"},
                                                         {"shut", &Face::shut, "DOT_EYES"},
                                                         {"brow", &Face::brow, "NO_BROWS"},
                                                         {"mouth", &Face::mouth},
                                                         {"lips", &Face::lips},
                                                         {"teeth", &Face::teeth, "SHUT_MOUTH"},
                                                         {"lockA", &Face::lockA},
                                                         {"lockB", &Face::lockB}});
static_assert(sizeof(Face) == kFaceMembers.size() * sizeof(vec4));

/// All pupil, with no outline, and no lid in sight.
bool hasDotEyes(const Face& face) {
    const float tall = face.eye.z / face.eye.w;
    return face.rim.x == 0 && face.rim.y < 0 && face.iris.w > 2 * tall && vec2(face.shut) == vec2(0) &&
           std::min(face.lids.x, -face.lids.z) > 1.9f * tall;
}

/// Adds as few of the samples after `from`, up to `to`, as straight lines need to pass near them all.
void addCorners(std::span<const vec4> samples, int from, int to, std::vector<int>& corners) {
    int worst = to;
    float most = kFaceTolerance;
    for (int i = from + 1; i < to; i++) {
        const vec4 onLine = glm::mix(samples[from], samples[to], float(i - from) / float(to - from));
        if (const float off = glm::distance(samples[i], onLine); off > most) {
            most = off;
            worst = i;
        }
    }
    if (worst == to) return corners.push_back(to);
    addCorners(samples, from, worst, corners);
    addCorners(samples, worst, to, corners);
}

std::string memberGlsl(std::string_view name, std::span<const vec4> samples) {
    const int last = int(samples.size()) - 1;
    std::vector<int> corners;
    addCorners(samples, 0, last, corners);
    vec4 written = samples[0];
    std::string text = fmt::format("    face.{} = {};\n", name, shortGlsl(written));
    for (int from = 0; const int to : corners) {
        if (glm::distance(samples[to], written) > kFaceTolerance) {
            written = samples[to];
            text += fmt::format("    face.{0} = mix(face.{0}, {1}, between({2}, {3}));\n", name,
                                shortGlsl(written), shortGlsl(float(from) / float(last)),
                                shortGlsl(float(to) / float(last)));
        }
        from = to;
    }
    return text;
}

}  // namespace

FaceGlsl::FaceGlsl(const Animation& animation) : isShown_(animation.scene().shading.face) {
    constexpr double kSamplesPerSecond = 120, kMostSamples = 3600;
    const Actor& actor = animation.actor();
    const int steps = int(std::clamp(kSamplesPerSecond * actor.seconds(), 1.0, kMostSamples));
    Frame frame;
    for (int step = 0; isShown_ && step <= steps; step++) {
        animation.frameAt(double(step) / steps, frame);
        faces_.push_back(faceOf(animation.scene().face, actor.body(), frame.face));
    }
}

Switches FaceGlsl::switches() const {
    const auto always = [&](auto holds) { return std::ranges::all_of(faces_, holds); };
    return {{"FACE", isShown_},
            {"DOT_EYES", always(hasDotEyes)},
            {"NO_BROWS", always([](const Face& face) { return face.brow.w < 0; })},
            {"SHUT_MOUTH",
             always([](const Face& face) { return vec2(face.lips) == vec2(0) && face.teeth.y < 0; })}};
}

std::string FaceGlsl::text() const {
    if (!isShown_) return {};
    const Switches leftOut = switches();
    std::string members;
    for (const FaceMember& member : kFaceMembers) {
        if (const auto by = leftOut.find(member.leftOutBy); by != leftOut.end() && by->second) continue;
        std::vector<vec4> samples(faces_.size());
        std::ranges::transform(faces_, samples.begin(), member.value);
        members += memberGlsl(member.name, samples);
    }
    return fmt::format(
        "\nfloat between(float from, float to) {{ return clamp((phase - from) / (to - from), 0.0, 1.0); }}\n"
        "\nFace faceNow() {{\n    Face face;\n{}    return face;\n}}\n",
        members);
}

}  // namespace fieldwalk

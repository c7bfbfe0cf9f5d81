#include "gltf/curves.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/io/bvh_reader.hpp"

namespace fieldwalk {
namespace {

quat rotationOf(vec4 xyzw) { return glm::normalize(quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z)); }

float boundedNumber(double value) { return float(std::clamp(value, -1e9, 1e9)); }

}  // namespace

GlbCurves::GlbCurves(const GlbSource& source, const tinygltf::Animation& animation,
                     const std::vector<bool>& wanted)
    : source_(&source) {
    constexpr std::array<std::string_view, 3> kPaths{"translation", "rotation", "scale"};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        const auto path = std::size_t(std::ranges::find(kPaths, channel.target_path) - kPaths.begin());
        const int node = channel.target_node;
        if (path == kPaths.size() || node < 0 || node >= std::ssize(wanted) || !wanted[node]) continue;
        Curve& curve = curves_[node][path];
        curve.width = kPaths[path] == "rotation" ? 4 : 3;
        add(source.item(animation.samplers, channel.sampler, "sampler"), curve);
    }
}

/// Channels often share their times, and a small file could name one huge accessor a thousand times.
std::shared_ptr<const std::vector<float>> GlbCurves::shared(int accessor, int width) {
    auto& kept = accessors_[{accessor, width}];
    if (kept) return kept;
    kept = std::make_shared<const std::vector<float>>(source_->numbers(accessor, width));
    if ((numberCount_ += kept->size()) > kLargestClipFile / sizeof(float))
        source_->fail("the animation's keys are more than the limit of 1 GiB");
    if (width == 1 && !std::ranges::is_sorted(*kept))
        source_->failDamaged(fmt::format("the times of accessor {} go backwards", accessor));
    return kept;
}

void GlbCurves::add(const tinygltf::AnimationSampler& sampler, Curve& curve) {
    curve.kind = sampler.interpolation == "CUBICSPLINE" ? Curve::Kind::Spline
                 : sampler.interpolation == "STEP"      ? Curve::Kind::Step
                                                        : Curve::Kind::Linear;
    curve.times = shared(sampler.input, 1);
    curve.values = shared(sampler.output, curve.width);
    const std::vector<float>& times = *curve.times;
    if (curve.values->size() != times.size() * curve.width * (curve.kind == Curve::Kind::Spline ? 3 : 1))
        source_->failDamaged(fmt::format("accessor {} does not have a value for each time", sampler.output));
    start_ = keyCount_ == 0 ? times.front() : std::min<double>(start_, times.front());
    end_ = keyCount_ == 0 ? times.back() : std::max<double>(end_, times.back());
    keyCount_ = std::max(keyCount_, times.size());
}

vec4 GlbCurves::Curve::at(double time) const {
    // A spline's key is its slope in, its value and its slope out.
    const auto part = [&](std::size_t key, int which = 1) {
        const float* first = &(*values)[(kind == Kind::Spline ? 3 * key + which : key) * width];
        return vec4(first[0], first[1], first[2], width == 4 ? first[3] : 0);
    };
    constexpr double kRounding = 1e-5;  // a frame that falls on a step's key must not miss it
    const auto next = std::size_t(
        std::ranges::upper_bound(*times, time + (kind == Kind::Step ? kRounding : 0)) - times->begin());
    if (next == 0) return part(0);
    if (next == times->size() || kind == Kind::Step) return part(next - 1);
    const vec4 from = part(next - 1), to = part(next);
    const float span = (*times)[next] - (*times)[next - 1], t = float(time - (*times)[next - 1]) / span,
                s = 1 - t;
    if (kind == Kind::Spline)
        return glm::mix(from, to, t * t * (3 - 2 * t)) +
               (part(next - 1, 2) * s - part(next, 0) * t) * (span * t * s);
    if (width == 3) return glm::mix(from, to, t);
    const quat between = glm::slerp(rotationOf(from), rotationOf(to), t);
    return {between.x, between.y, between.z, between.w};
}

glm::mat4 GlbCurves::localAt(int node, double time) const { return compose(node, &time); }

glm::mat4 GlbCurves::compose(int index, const double* time) const {
    const tinygltf::Node& node = source_->model().nodes[index];
    const auto animated = time ? curves_.find(index) : curves_.end();
    glm::mat4 local(1);
    if (node.matrix.size() == 16 && animated == curves_.end()) {
        for (int i = 0; i < 16; i++) local[i / 4][i % 4] = boundedNumber(node.matrix[i]);
        return local;
    }
    const auto partOf = [&](int path, const std::vector<double>& still, vec4 value) {
        if (animated != curves_.end() && animated->second[path].times)
            return animated->second[path].at(*time);
        for (int i = 0; i < std::min(int(still.size()), 4); i++) value[i] = boundedNumber(still[i]);
        return value;
    };
    local = glm::mat4_cast(rotationOf(partOf(1, node.rotation, {0, 0, 0, 1})));
    const vec4 scale = partOf(2, node.scale, vec4(1));
    for (int axis = 0; axis < 3; axis++) local[axis] *= scale[axis];
    local[3] = vec4(vec3(partOf(0, node.translation, vec4(0))), 1);
    return local;
}

}  // namespace fieldwalk

// The rigged model: which nodes it has, and how they move.
#include <algorithm>

#include <fmt/format.h>

#include "exporters.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/motion/clip.hpp"
#include "model_meshes.hpp"

namespace fieldwalk {
namespace {

/// Interpolating between this many puts no joint 0.05% of height out, and most frame counts divide it.
/// Over all the links, about 30 MB. A long clip's chain is keyed less often than its joints, down to a limit.
constexpr int kChainKeyBudget = 1'000'000;
constexpr double kChainRate = 60, kLeastChainRate = 24;  ///< keys a second

// Shares of the triangles.
constexpr float kChainShare = 0.3f, kIronShare = 0.04f;
constexpr int kFewestFigureTriangles = 1'000;

/// Above the skeleton and the chain. Root motion moves it alone.
constexpr int kRootNode = kJointCount;

int countTriangles(const Model& model) {
    int count = 0;
    for (const ModelNode& node : model.nodes)
        if (node.mesh >= 0) count += int(model.meshes[node.mesh].mesh.triangles.size());
    return count;
}

/// The chain's pieces where they are now: the links, then its cones.
template <typename Visit>
void forEachChainPiece(const Field& field, Visit visit) {
    for (const Link& link : field.links)
        visit(link.center, glm::normalize(glm::quat_cast(mat3(link.x, link.y, glm::cross(link.x, link.y)))));
    for (const Cone& cone : field.cones)
        if (!cone.joint) visit(cone.a, quat(kUp, directionOr(cone.b - cone.a, kUp)));
}

void addSkeleton(const Actor& actor, Model& model) {
    const Skeleton& skeleton = actor.body().skeleton;
    const Pose bind = bindPose(actor.body(), actor.settings().blend, actor.settings().faults);
    model.bindJoints = forwardKinematics(skeleton, bind);
    for (int joint = 0; joint < kJointCount; joint++)
        model.nodes.push_back({.name = std::string(kJointNames[joint]),
                               .parent = joint == kPelvis ? kRootNode : kJointParents[joint],
                               .translation = skeleton.offset[joint],
                               .rotation = localRotation(bind, Joint(joint))});
    model.nodes.push_back({.name = "fieldwalk"});
}

/// Returns the first of its nodes, which follow `forEachChainPiece`'s order.
int addChain(const ExportTask& task, Model& model) {
    const Scene& scene = task.animation.scene();
    const Field field = task.animation.frameAt(0).field;
    const auto budget = float(task.request.triangles);
    const int first = int(model.nodes.size());
    const auto addNode = [&](std::string name) {
        model.nodes.push_back({std::move(name), kRootNode, int(model.meshes.size()) - 1});
    };
    if (!field.links.empty())
        model.meshes.push_back(
            linkMesh(scene, field.links[0], int(kChainShare * budget / float(field.links.size()))));
    for (std::size_t i = 0; i < field.links.size(); i++) addNode(fmt::format("link_{}", i));
    for (const Cone& cone : field.cones) {
        if (cone.joint) continue;
        model.meshes.push_back(ironMesh(scene, cone, int(kIronShare * budget)));
        addNode(std::string(cone.name));
    }
    int node = first;
    forEachChainPiece(field, [&](vec3 position, quat rotation) {
        model.nodes[node].translation = position;
        model.nodes[node++].rotation = rotation;
    });
    return first;
}

void addFigure(const ExportTask& task, Model& model) {
    const int forChain = countTriangles(model), left = task.request.triangles - forChain;
    if (left < kFewestFigureTriangles)
        throw InputError(
            fmt::format("cannot export {}: with this many chain.links, triangles must be at least {}",
                        task.request.path.string(), forChain + kFewestFigureTriangles));
    model.nodes.push_back({.name = "figure", .mesh = int(model.meshes.size())});
    model.meshes.push_back(
        figureMesh(task.animation.scene(), task.animation.actor(), model.bindJoints, left));
}

/// Key intervals from phase 0 to 1. A loop's last key repeats its first.
int jointSteps(const ExportTask& task) {
    return task.request.frames.value_or(task.animation.actor().move().keyIntervals());
}

void keyJoints(const ExportTask& task, Model& model) {
    const Actor& actor = task.animation.actor();
    const int steps = jointSteps(task);
    for (int step = 0; step <= steps; step++) {
        const Pose pose = actor.pose(actor.loops() && step == steps ? 0 : double(step) / steps);
        model.nodes[kPelvis].translationKeys.push_back(pose.root);
        for (int joint = 0; joint < kJointCount; joint++)
            model.nodes[joint].rotationKeys.push_back(localRotation(pose, Joint(joint)));
        task.progress.check();
    }
    if (task.request.rootMotion && actor.strideLength() != 0)
        model.nodes[kRootNode].translationKeys = {vec3(0), kForward * actor.strideLength()};
}

void keyChain(const ExportTask& task, int firstNode, Model& model) {
    const int affordable = kChainKeyBudget / std::max(task.animation.scene().chain.links, 1);
    const int wanted = std::max(jointSteps(task), task.framesAt(kChainRate));
    const int steps = std::min(wanted, std::max(affordable, int(model.seconds * kLeastChainRate)));
    Frame frame;
    for (int step = 0; step <= steps; step++) {
        task.animation.frameAt(double(step) / steps, frame);
        int node = firstNode;
        forEachChainPiece(frame.field, [&](vec3 position, quat rotation) {
            model.nodes[node].translationKeys.push_back(position);
            model.nodes[node++].rotationKeys.push_back(rotation);
        });
        task.progress.report(0.3 + 0.6 * step / steps);
    }
}

}  // namespace

ExportResult exportGlb(const ExportTask& task) {
    PendingFile file(task.request.path);
    const Actor& actor = task.animation.actor();
    Model model{.animationName = actor.move().name(), .seconds = task.seconds()};
    addSkeleton(actor, model);
    const int firstOfChain = addChain(task, model);
    task.progress.report(0.1);
    addFigure(task, model);
    keyJoints(task, model);
    keyChain(task, firstOfChain, model);
    return task.finish(file, encodeGlb(model),
                       fmt::format("{} triangles, {:.2f} s of motion", countTriangles(model), model.seconds));
}

}  // namespace fieldwalk

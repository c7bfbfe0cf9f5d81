#include "model/moves/move_editing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "model/sculpt/shape_frames.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kOnKey = 0.008;  ///< seconds: under half of a step from frame to frame
constexpr float kKeyGrid = 100;   ///< a second

float onKeyGrid(float time) { return std::round(time * kKeyGrid) / kKeyGrid; }

/// From the playhead to the key; for a loop, the short way round.
double secondsToKey(const EditedMove& edited, std::size_t key) {
    const double apart = edited.move.phaseOf(edited.settings.keys[key].time) - edited.phase;
    return (edited.move.loops() ? std::remainder(apart, 1.0) : apart) * edited.move.seconds();
}

std::string unusedMoveName(const Studio& studio, const std::string& stem) {
    const std::vector<std::string> names = studio.animation().moveNames();
    for (int number = 1;; number++) {
        std::string name = fmt::format("{} {}", stem, number);
        if (std::ranges::none_of(names, [&](const std::string& other) { return sameName(other, name); }))
            return name;
    }
}

void addAndEdit(Studio& studio, KeyedMoveSettings move, std::string label) {
    Scene scene = studio.scene();
    scene.moves.playing = move.name;
    scene.moves.keyed.push_back(std::move(move));
    if (studio.edit(std::move(scene), std::move(label))) studio.playback.scrubTo(0);
}

/// `change` is given the edited move in a copy of the scene.
template <typename Change>
void editMove(Studio& studio, std::string label, Change change) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    Scene scene = studio.scene();
    change(scene.moves.keyed[edited->index], scene);
    studio.edit(std::move(scene), std::move(label));
}

/// In place of the key at its time, or else in order among the others. Returns its index.
std::size_t putKey(KeyedMoveSettings& move, const MoveKey& key) {
    auto place = std::ranges::find_if(
        move.keys, [&](const MoveKey& other) { return other.time > key.time - kLeastKeyGap; });
    const auto same = std::ranges::find_if(
        move.keys, [&](const MoveKey& other) { return std::abs(other.time - key.time) < kLeastKeyGap; });
    place = same != move.keys.end() ? same : move.keys.insert(place, key);
    *place = key;
    return std::size_t(place - move.keys.begin());
}

/// To a few decimals, so that the saved file can be read and a key made between two others shares their
/// prints.
KeyPose tidied(KeyPose pose) {
    const auto round = [](auto& value, float steps) { value = tidy(value, steps); };
    round(pose.hips, 1000);
    for (vec3* angles : {&pose.pelvis, &pose.chest, &pose.neck, &pose.head}) round(*angles, 10);
    for (ArmPose& arm : pose.arms) {
        round(arm.shoulder, 10);
        round(arm.elbow, 10);
        round(arm.wrist, 10);
    }
    for (LegPose& leg : pose.legs) {
        round(leg.foot, 1000);
        round(leg.ankle, 10);
        round(leg.knee, 10);
    }
    return pose;
}

/// A foot that is dropped near the floor is planted, and near its print in a key beside it, on that print.
void snapFoot(const EditedMove& edited, int side, vec3& foot) {
    constexpr float kSnap = 0.025f;  // leg lengths
    if (foot.y > kSnap) return;
    foot.y = 0;
    for (const int way : {1, -1})
        if (const auto key = edited.keyBeside(way))
            if (const vec3 print = edited.settings.keys[*key].pose.legs[side].foot;
                print.y <= 0 && glm::distance(print, foot) < kSnap)
                foot = print;
}

}  // namespace

std::optional<std::size_t> EditedMove::keyAtPlayhead() const {
    std::optional<std::size_t> found;
    double nearest = kOnKey;
    for (std::size_t key = 0; key < settings.keys.size(); key++)
        // Of a loop's first key and its last on top of it, the first is the one that plays.
        if (const double apart = std::abs(secondsToKey(*this, key)); apart < nearest - 1e-5) {
            found = key;
            nearest = apart;
        }
    return found;
}

std::optional<std::size_t> EditedMove::keyBeside(int way) const {
    std::optional<std::size_t> found;
    double nearest = 2 * move.seconds();
    for (std::size_t key = 0; key < settings.keys.size(); key++) {
        double ahead = way * secondsToKey(*this, key);
        if (move.loops() && ahead < -kOnKey) ahead += move.seconds();
        if (ahead >= kOnKey && ahead < nearest - 1e-5) {
            found = key;
            nearest = ahead;
        }
    }
    return found;
}

MoveKey EditedMove::keyHere() const {
    if (const auto key = keyAtPlayhead()) return settings.keys[*key];
    MoveKey key{.time = std::clamp(onKeyGrid(move.keyTimeAt(phase)), 0.0f, settings.seconds)};
    key.pose = tidied(move.valuesAt(move.phaseOf(key.time)));
    for (const int way : {-1, 1})
        if (const auto beside = keyBeside(way))
            key.airborne = key.airborne || settings.keys[*beside].airborne;
    return key;
}

std::optional<EditedMove> editedMove(const Studio& studio) {
    const auto* move = dynamic_cast<const KeyedMove*>(&studio.animation().actor().move());
    if (!move || studio.panel != "Moves" || studio.driver.isOn()) return std::nullopt;
    const MoveSettings& moves = studio.scene().moves;
    const auto index = findKeyedMove(moves, move->name());
    if (!index) return std::nullopt;
    return EditedMove{*index, moves.keyed[*index], *move, studio.playback.phase()};
}

void playMove(Studio& studio, const std::string& name) {
    Scene scene = studio.scene();
    if (!sameName(name, studio.animation().actor().move().name())) scene.moves.playing = name;
    if (studio.edit(std::move(scene), "Move")) studio.playback.restart();
}

void addKeyedMove(Studio& studio) {
    constexpr float kSeconds = 2;
    addAndEdit(studio,
               {.name = unusedMoveName(studio, "move"),
                .seconds = kSeconds,
                .keys = {{.time = 0}, {.time = kSeconds}}},
               "New move");
    studio.playback.scrubTo(0.5);
}

void adoptMove(Studio& studio) {
    const Actor& actor = studio.animation().actor();
    if (auto keys = keysOf(actor.move().name(), actor.settings(), Physique(actor.character())))
        addAndEdit(studio, std::move(*keys), "Edit keyframes");
}

void duplicateMove(Studio& studio) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    KeyedMoveSettings copy = edited->settings;
    copy.name = unusedMoveName(studio, copy.name);
    addAndEdit(studio, std::move(copy), "Duplicate move");
}

void renameMove(Studio& studio, const std::string& name) {
    editMove(studio, "Rename move", [&](KeyedMoveSettings& move, Scene& scene) {
        const std::string old = std::exchange(move.name, trimmed(name));
        for (Step& step : scene.moves.steps)
            if (sameName(step.move, old)) step.move = move.name;
        scene.moves.playing = move.name;
    });
}

void removeMove(Studio& studio) {
    editMove(studio, "Delete move", [&](const KeyedMoveSettings& move, Scene& scene) {
        const std::string name = move.name;
        std::erase_if(scene.moves.keyed, [&](const KeyedMoveSettings& other) { return other.name == name; });
        const Actor& actor = studio.animation().actor();
        if (keysOf(name, actorSettings(scene), actor.body())) return;
        std::erase_if(scene.moves.steps, [&](const Step& step) { return sameName(step.move, name); });
        scene.moves.playing.clear();
    });
}

void stretchMove(Studio& studio, double seconds) {
    studio.attempt([&] {
        editMove(studio, "Length", [&](KeyedMoveSettings& move, Scene& scene) {
            const float before = move.seconds;
            const ListItem item(findList("move"), std::size_t(&move - scene.moves.keyed.data()));
            set(scene, item.setting(scene, "seconds"), seconds);
            for (MoveKey& key : move.keys)
                key.time = std::min(std::round(key.time / before * move.seconds * 1000) / 1000, move.seconds);
        });
    });
}

void mirrorMove(Studio& studio) {
    editMove(studio, "Mirror move", [](KeyedMoveSettings& move, Scene&) { move = mirrored(move); });
}

void setKey(Studio& studio) {
    if (const auto edited = editedMove(studio)) setPose(studio, edited->keyHere().pose, "Set keyframe");
}

void removeKey(Studio& studio) {
    const auto edited = editedMove(studio);
    if (const auto key = edited ? edited->keyAtPlayhead() : std::nullopt)
        editMove(studio, "Delete keyframe", [&](KeyedMoveSettings& move, Scene&) {
            move.keys.erase(move.keys.begin() + std::ptrdiff_t(*key));
        });
}

void goToKey(Studio& studio, std::size_t key) {
    const auto edited = editedMove(studio);
    if (edited && key < edited->settings.keys.size())
        studio.playback.scrubTo(edited->move.phaseOf(edited->settings.keys[key].time));
}

void goToKeyBeside(Studio& studio, int way) {
    const auto edited = editedMove(studio);
    if (const auto key = edited ? edited->keyBeside(way) : std::nullopt) goToKey(studio, *key);
}

void setPose(Studio& studio, const KeyPose& pose, std::string label) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    MoveKey key = edited->keyHere();
    key.pose = pose;
    std::size_t index = 0;
    editMove(studio, std::move(label), [&](KeyedMoveSettings& move, Scene&) { index = putKey(move, key); });
    goToKey(studio, index);
}

void dragHandle(Studio& studio, const MoveKey& from, PoseHandle handle, vec3 shift, quat turn) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    // A key's feet are over a still floor, and the figure is posed in place.
    const auto travelled = float(edited->move.phaseOf(from.time) * edited->settings.travel);
    const Body& body = studio.animation().actor().body();
    MoveKey key = from;
    for (LegPose& leg : key.pose.legs) leg.foot.z -= travelled;
    key.pose = turn == kNoRotation ? dragged(body, key.pose, handle, shift, studio.moveTool.pinned)
                                   : turned(body, key.pose, handle, glm::axis(turn), glm::angle(turn));
    for (LegPose& leg : key.pose.legs) leg.foot.z += travelled;
    key.pose = tidied(key.pose);
    for (int side = 0; side < 2; side++) {
        vec3& foot = key.pose.legs[side].foot;
        if (glm::distance(foot, from.pose.legs[side].foot) < 1e-3f)
            foot = from.pose.legs[side].foot;
        else if (handle != PoseHandle::Hips)
            snapFoot(*edited, side, foot);
    }
    Scene scene = studio.scene();
    const std::size_t index = putKey(scene.moves.keyed[edited->index], key);
    if (studio.attempt([&] { studio.document.drag(std::move(scene), "Pose"); })) goToKey(studio, index);
}

void dragKey(Studio& studio, std::size_t key, float time) {
    const auto edited = editedMove(studio);
    if (!edited || key >= edited->settings.keys.size()) return;
    Scene scene = studio.scene();
    KeyedMoveSettings& move = scene.moves.keyed[edited->index];
    const float was = move.keys[key].time;
    float earliest = 0, latest = move.seconds;
    for (const MoveKey& other : move.keys) {
        if (other.time < was) earliest = std::max(earliest, std::min(other.time + 2 / kKeyGrid, was));
        if (other.time > was) latest = std::min(latest, std::max(other.time - 2 / kKeyGrid, was));
    }
    move.keys[key].time = std::clamp(onKeyGrid(time), earliest, latest);
    if (studio.attempt([&] { studio.document.drag(std::move(scene), "Keyframe time"); }))
        goToKey(studio, key);
}

void dragMoveEnd(Studio& studio, float seconds) {
    const auto edited = editedMove(studio);
    if (!edited) return;
    Scene scene = studio.scene();
    KeyedMoveSettings& move = scene.moves.keyed[edited->index];
    const double playhead = edited->move.keyTimeAt(edited->phase);
    move.seconds = std::clamp(onKeyGrid(seconds), 0.1f, kLongestKeyedMove);
    for (const MoveKey& key : move.keys) move.seconds = std::max(move.seconds, key.time);
    studio.attempt([&] { studio.document.drag(std::move(scene), "Length"); });
    if (const auto after = editedMove(studio)) studio.playback.scrubTo(after->move.phaseOf(float(playhead)));
}

}  // namespace fieldwalk::viewer

#include "model/moves/clip_editor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/gltf_reader.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/scene/setting_lists.hpp"

namespace fieldwalk::viewer {
namespace {

/// The skeleton's corrections, without what was made of one animation.
MotionSettings uncut(const MotionSettings& settings, std::string animation) {
    return {.file = settings.file,
            .animation = std::move(animation),
            .up = settings.up,
            .joints = settings.joints};
}

std::string freeMoveName(std::string_view wanted, const Scene& scene) {
    constexpr std::size_t kLongestStem = 50;
    std::string stem = lowerCase(trimmed(plainAnimationName(wanted).substr(0, kLongestStem)));
    std::ranges::replace_if(
        stem, [](char c) { return c == ',' || std::uint8_t(c) > 127; }, '_');
    if (stem.empty()) stem = "move";
    std::vector<std::string> taken = moveNames(actorSettings(scene));
    taken.insert(taken.end(), {"clip", "sequence", "all"});
    std::string name = stem;
    for (int count = 2; std::ranges::any_of(taken, [&](const auto& other) { return sameName(other, name); });
         count++)
        name = fmt::format("{}_{}", stem, count);
    return name;
}

}  // namespace

std::optional<ClipEditor> ClipEditor::of(Studio& studio) {
    const ClipMotion* motion = studio.animation().actor().clipMotion();
    return motion ? std::optional(ClipEditor(studio, *motion)) : std::nullopt;
}

ClipEditor::ClipEditor(Studio& studio, const ClipMotion& motion)
    : studio_(&studio),
      animation_(studio.animation()),
      motion_(&motion),
      index_(findNamedClip(studio.scene().moves, motion.name())) {}

const Clip& ClipEditor::clip() const {
    return index_ ? *animation_.scene().moves.clips[*index_].loaded : *animation_.clip();
}

const MotionSettings& ClipEditor::settings() const {
    return index_ ? animation_.scene().moves.clips[*index_].motion : animation_.scene().motion;
}

Setting ClipEditor::setting(std::string_view key) const {
    if (!index_) return findSetting(fmt::format("motion.{}", key));
    return ListItem(findList("clip"), *index_).setting(animation_.scene(), key);
}

double ClipEditor::timeOf(RangeEnd end) const {
    const ClipRange range = settings().range;
    if (end == RangeEnd::In) return range.start;
    return range.end > 0 ? std::min<double>(range.end, clip().seconds()) : clip().seconds();
}

double ClipEditor::timeAt(double phase) const {
    return glm::mix(timeOf(RangeEnd::In), timeOf(RangeEnd::Out), phase);
}

Scene ClipEditor::sceneWith(MotionSettings settings) const {
    Scene scene = studio_->scene();
    (index_ ? scene.moves.clips[*index_].motion : scene.motion) = std::move(settings);
    return scene;
}

void ClipEditor::change(MotionSettings settings, std::string label) const {
    studio_->edit(sceneWith(std::move(settings)), std::move(label));
}

void ClipEditor::trim(RangeEnd end, double time, bool isDrag) const {
    constexpr double kShortestTrim = 0.05;  // seconds
    const double step = clip().frameSeconds, whole = clip().seconds();
    const double least = std::ceil(kShortestTrim / step) * step;
    time = std::round(time / step) * step;
    MotionSettings trimmed = settings();
    if (end == RangeEnd::In) {
        trimmed.range.start = float(std::max(std::min(time, timeOf(RangeEnd::Out) - least), 0.0));
    } else {
        time = std::max(time, timeOf(RangeEnd::In) + least);
        trimmed.range.end = time > whole - step / 2 ? 0 : float(time);
    }
    const std::string label = end == RangeEnd::In ? "In point" : "Out point";
    if (isDrag)
        studio_->attempt([&] { studio_->document.drag(sceneWith(trimmed), label); });
    else
        change(trimmed, label);
    studio_->playback.scrubTo(end == RangeEnd::In ? 0 : 1);
}

void ClipEditor::loopBestCycle() const {
    MotionSettings looped = settings();
    looped.range = bestCycleOf(clip(), looped);
    looped.loop = true;
    change(std::move(looped), "Best cycle");
    studio_->playback.restart();
}

void ClipEditor::chooseAnimation(std::string name) const {
    change(uncut(settings(), std::move(name)), "Animation");
    studio_->playback.restart();
}

void ClipEditor::name(std::string name) const {
    name = trimmed(name);
    Scene scene = studio_->scene();
    if (index_) {
        scene.moves.clips[*index_].name = name;
    } else {
        scene.motion.animation = clip().animation;
        scene.moves.clips.push_back({name, std::exchange(scene.motion, {}), animation_.clip()});
    }
    for (Step& step : scene.moves.steps)
        if (sameName(step.move, motion().name())) step.move = name;
    scene.moves.playing = std::move(name);
    studio_->edit(std::move(scene), index_ ? "Rename the clip" : "Keep as a move");
}

std::string ClipEditor::freeName() const {
    return freeMoveName(
        clip().animation.empty() ? std::filesystem::path(clip().source).stem().string() : clip().animation,
        animation_.scene());
}

void ClipEditor::keepEveryAnimation() const {
    Scene scene = studio_->scene();
    std::vector<NamedClip>& clips = scene.moves.clips;
    const auto before = std::ssize(clips);
    for (const std::string& animation : clip().animations) {
        const bool isKept = std::ranges::any_of(clips, [&](const NamedClip& kept) {
            return kept.motion.file == settings().file && kept.loaded && kept.loaded->animation == animation;
        });
        if (!isKept && clips.size() < kMostNamedClips)
            clips.push_back({freeMoveName(animation, scene), uncut(settings(), animation)});
    }
    // An animation may move only a prop or a face.
    loadNamedClips(scene, studio_->scene().moves.clips);
    clips.erase(
        std::remove_if(clips.begin() + before, clips.end(), [](const NamedClip& one) { return !one.loaded; }),
        clips.end());
    for (NamedClip& added : std::span(clips).subspan(before))
        added.motion.loop = isMadeAsLoop(*added.loaded, added.motion);
    const std::string outcome = fmt::format("Kept {} of the {} animations as moves.",
                                            std::ssize(clips) - before, clip().animations.size());
    if (!index_ && std::ssize(clips) > before && settings() == uncut(settings(), settings().animation) &&
        scene.moves.steps.empty()) {
        scene.motion = {};
        scene.moves.playing = clips[before].name;
    }
    if (studio_->edit(std::move(scene), "Keep every animation")) studio_->notices.tell(outcome);
}

void ClipEditor::cutAnother() const {
    Scene scene = studio_->scene();
    scene.motion = uncut(settings(), settings().animation);
    scene.moves.playing = scene.moves.steps.empty() ? "" : "clip";
    if (studio_->edit(std::move(scene), "Clip")) studio_->playback.restart();
}

void ClipEditor::remove() const {
    Scene scene = studio_->scene();
    if (index_)
        scene.moves.clips.erase(scene.moves.clips.begin() + std::ptrdiff_t(*index_));
    else
        scene.motion = {};
    // A built-in move that it had replaced takes its steps back.
    const std::vector<std::string> left = moveNames(actorSettings(scene));
    std::erase_if(scene.moves.steps, [&](const Step& step) {
        return sameName(step.move, motion().name()) &&
               std::ranges::none_of(left, [&](const auto& name) { return sameName(name, step.move); });
    });
    scene.moves.playing.clear();
    studio_->edit(std::move(scene), "Remove the clip");
}

void trimHere(Studio& studio, RangeEnd end) {
    if (const auto editor = ClipEditor::of(studio))
        editor->trim(end, editor->timeAt(studio.playback.phase()));
}

void playNamedClip(Studio& studio, std::size_t index) {
    Scene scene = studio.scene();
    scene.moves.playing = scene.moves.clips[index].name;
    if (studio.edit(std::move(scene), "Move")) studio.playback.restart();
}

}  // namespace fieldwalk::viewer

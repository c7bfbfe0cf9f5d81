#include "model/studio.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "model/presets.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/wording.hpp"

namespace fieldwalk::viewer {

namespace fs = std::filesystem;

namespace {

/// A picked file has no spelling of the user's. One inside the scene's folder gets a relative path, so that
/// the two can move together.
fs::path asSceneWouldName(const fs::path& file, const fs::path& scene) {
    const fs::path here = fs::current_path();
    const fs::path inside = file.lexically_relative((here / scene).parent_path().lexically_normal());
    return inside.empty() || *inside.begin() == ".." ? file : file.lexically_proximate(here);
}

}  // namespace

Studio::Studio(Animation animation, const fs::path& path, Document::Reader reread)
    : document(std::move(animation), path, std::move(reread)) {
    chooseFirstPanel();
    offerToFindClip();
}

void Studio::chooseFirstPanel() {
    const bool isUntitled = document.path().empty();
    panel = scene().view.mode == ViewMode::Link ? "Inspect" : "Figure";
    // Whoever has brought no character is offered the cast.
    if (isUntitled && scene() == Scene()) panel = "Cast";
    if (isUntitled && animation().clip()) panel = "Motion";
}

bool Studio::attempt(const Action& action, Topic topic) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        // A file is mended by its keys, and the window by its labels.
        notices.warn(topic == Topic::General ? withLabels(error.what(), scene()) : error.what(), topic);
        return false;
    }
}

bool Studio::edit(Scene scene, std::string label) {
    notices.dismiss(Topic::General);
    return attempt([&] { document.edit(std::move(scene), std::move(label)); });
}

void Studio::applyPreset(const std::string& name) {
    attempt([&] {
        const PresetChange change = changeToPreset(scene(), name);
        const Action takeWhole = [this, name] {
            edit(changeToPreset(scene(), name).whole, "Preset " + name);
        };
        const bool fits = edit(change.sparing, "Preset " + name);
        if (change.kept.empty()) return;
        const std::string text = fits ? fmt::format("Kept your {}.", fmt::join(change.kept, ", "))
                                      : notices.all().at(Topic::General).text;
        notices.post({text, !fits, "Use the whole preset", takeWhole}, Topic::General);
    });
}

void Studio::setViewMode(ViewMode mode) {
    Scene changed = scene();
    changed.view.mode = mode;
    // The link's sliders are the only ones that change its picture.
    if (edit(std::move(changed), "View") && mode == ViewMode::Link) panel = "Inspect";
}

void Studio::unlessUnsaved(Action action) {
    document.lookForFile();
    if (document.dirty())
        afterUnsavedPrompt = std::move(action);
    else
        action();
}

void Studio::newScene() {
    unlessUnsaved([this] {
        if (attempt([this] { document.reset(); })) notices.dismiss(Topic::SceneFile);
        offerToFindClip();
    });
}

void Studio::quit() {
    const Action leave = [this] {
        unlessUnsaved([this] {
            recovery_.drop();
            quitting = true;
        });
    };
    if (!exportProgress) return leave();
    notices.post({"An export is still running. Quitting now cancels it.", true, "Quit anyway", leave},
                 Topic::General);
}

void Studio::playClip(MotionSettings motion) {
    notices.dismiss(Topic::General);
    if (!attempt([&] { document.playClip(std::move(motion)); })) return;
    notices.dismiss(Topic::Clip);
    playback.restart();
    panel = "Motion";
}

void Studio::offerToFindClip() {
    const std::string problem = document.clipProblem();
    if (problem.empty()) return notices.dismiss(Topic::Clip);
    const Action find = [this] {
        offerToFindClip();
        const fs::path lost = lostClipFile(animation());
        fileRequest = {.title = "Find " + lost.filename().string(),
                       .verb = "Open",
                       .extensions = {lowerCaseExtension(lost)},
                       .then = [this, lost](const fs::path& path) {
                           document.replaceClipFile(lost, asSceneWouldName(path, document.path()));
                           playback.restart();
                           offerToFindClip();
                       }};
    };
    notices.post({"A clip of the scene is not playing: " + problem, true, "Find it…", find}, Topic::Clip);
}

void Studio::openFile(const fs::path& path) {
    if (isClipFile(path)) {
        playClip(withClipFile(scene().motion, asSceneWouldName(path, document.path())));
    } else if (lowerCaseExtension(path) == ".toml") {
        unlessUnsaved([this, path] {
            if (attempt([&] { document.open(path); }, Topic::SceneFile))
                notices.tell("Opened " + document.name(), Topic::SceneFile);
            offerToFindClip();
        });
    } else {
        notices.warn(path.filename().string() + " is neither a scene (.toml) nor a clip (.bvh or .glb)");
    }
}

void Studio::askToOpen() {
    fileRequest = {.title = "Open a scene or a clip",
                   .verb = "Open",
                   .extensions = {".toml", ".bvh", ".glb"},
                   .then = [this](const fs::path& path) { openFile(path); }};
}

void Studio::askForShaders() {
    fileRequest = {.title = "Watch a shaders folder",
                   .verb = "Watch",
                   .extensions = {".glsl", ".vert", ".frag"},
                   .choosingFolder = true,
                   .then = [this](const fs::path& folder) { shaderFolder = folder; }};
}

void Studio::saveTo(const fs::path& path) {
    document.save(path);
    afterSaving(path);
    notices.tell("Saved " + document.name(), Topic::SceneFile);
}

void Studio::saveOver(const Action& then) {
    if (attempt([this] { saveTo(fs::path(document.path())); }, Topic::SceneFile) && then) then();
}

void Studio::save(const Action& then) {
    if (document.path().empty()) return askToSave(then);
    if (!document.fileIsAnothers()) return saveOver(then);
    notices.post({"Not saved: another program has changed " + document.name() + ".", true, "Save as…",
                  [this, then] { askToSave(then); }, "Overwrite", [this, then] { saveOver(then); }},
                 Topic::SceneFile);
}

void Studio::askToSave(const Action& then) {
    fileRequest = {.title = "Save the scene",
                   .verb = "Save",
                   .extensions = {".toml"},
                   .saving = true,
                   .suggestedName = document.path().empty() ? "character.toml" : document.name(),
                   .then = [this, then](const fs::path& path) {
                       saveTo(path);
                       if (then) then();
                   }};
}

void Studio::reload() {
    if (attempt([this] { document.reload(); }, Topic::SceneFile))
        notices.tell("Reloaded " + document.name(), Topic::SceneFile);
    offerToFindClip();
}

void Studio::watchFile() {
    if (!document.fileChanged()) return;
    std::error_code ignored;
    if (!fs::exists(document.path(), ignored))
        return notices.post(
            {document.name() + " is no longer on disk.", true, "Save again", [this] { save(); }},
            Topic::SceneFile);
    if (!document.dirty()) return reload();
    notices.post({.text = document.name() + " changed on disk. Your unsaved edits are kept.",
                  .problem = true,
                  .remedyLabel = "Reload",
                  .remedy = [this] { reload(); }},
                 Topic::SceneFile);
}

void Studio::recoverIn(const fs::path& folder) {
    recovery_ = Recovery(folder);
    attempt([this] { offerLostWork(); }, Topic::Recovery);
}

void Studio::keepRecoveryCopy(double now) {
    try {
        if (!quitting) recovery_.follow(document, now);
    } catch (const std::exception& error) {
        notices.warn(fmt::format("No recovery copy is being kept: {}", error.what()), Topic::Recovery);
    }
}

void Studio::offerLostWork() {
    const auto found = recovery_.newestLostWork();
    if (!found) return;
    const Action discard = [this, lost = *found] {
        lost.discard();
        attempt([this] { offerLostWork(); }, Topic::Recovery);
    };
    const Action restore = [this, lost = *found, discard] {
        const Action open = [&] {
            document.restore(lost.read(), lost.original, lost.isOutdated());
            // The old copy goes only once there is a new one.
            recovery_.drop();
            recovery_.follow(document, 0);
        };
        if (attempt(open, Topic::Recovery)) discard();
        offerToFindClip();
    };
    const std::string name =
        found->original.empty() ? "an untitled scene" : found->original.filename().string();
    notices.post({fmt::format("fieldwalk stopped with unsaved edits to {}.", name), true, "Restore",
                  [this, restore] { unlessUnsaved(restore); }, "Discard", discard},
                 Topic::Recovery);
}

}  // namespace fieldwalk::viewer

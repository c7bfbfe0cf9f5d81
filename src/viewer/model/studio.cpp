#include "model/studio.hpp"

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk::viewer {

namespace fs = std::filesystem;

Studio::Studio(Animation animation, const fs::path& path, Document::Reader reread)
    : document(std::move(animation), path, std::move(reread)) {
    if (scene().view.mode == ViewMode::Link) panel = "Inspect";
}

bool Studio::attempt(const Action& action, Topic topic) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        notices.warn(error.what(), topic);
        return false;
    }
}

bool Studio::edit(Scene scene, std::string label) {
    notices.dismiss(Topic::General);
    return attempt([&] { document.edit(std::move(scene), std::move(label)); });
}

void Studio::applyPreset(const std::string& name) {
    attempt([&] {
        Scene preset = presetScene(name);
        if (preset.camera == CameraSettings()) preset.camera = scene().camera;
        preset.view = scene().view;
        preset.link = scene().link;
        preset.lesson = scene().lesson;
        preset.motion = scene().motion;
        edit(std::move(preset), "Preset " + name);
    });
}

void Studio::setViewMode(ViewMode mode) {
    Scene changed = scene();
    changed.view.mode = mode;
    // The link's sliders are the only ones that change its picture.
    if (edit(std::move(changed), "View") && mode == ViewMode::Link) panel = "Inspect";
}

void Studio::setLesson(const Setting& lesson, bool on) {
    Scene changed = scene();
    set(changed, lesson, on);
    if (changed.lesson.breaksARule() != scene().lesson.breaksARule()) changed.lesson.wipe = on ? 0.5f : 0;
    edit(std::move(changed), lesson.label);
}

void Studio::unlessUnsaved(Action action) {
    if (document.dirty())
        afterUnsavedPrompt = std::move(action);
    else
        action();
}

void Studio::newScene() {
    unlessUnsaved([this] {
        if (attempt([this] { document.reset(); })) notices.dismiss(Topic::SceneFile);
    });
}

void Studio::quit() {
    const Action leave = [this] { unlessUnsaved([this] { quitting = true; }); };
    if (!exportProgress) return leave();
    notices.post({"An export is still running. Quitting now cancels it.", true, "Quit anyway", leave},
                 Topic::General);
}

void Studio::openFile(const fs::path& path) {
    const std::string extension = lowerCaseExtension(path);
    if (extension == ".bvh") {
        Scene withClip = scene();
        if (withClip.motion.file != path.string()) withClip.motion = {.file = path.string()};
        if (!edit(std::move(withClip), "Clip")) return;
        playback.restart();
        panel = "Motion";
    } else if (extension == ".toml") {
        unlessUnsaved([this, path] {
            if (attempt([&] { document.open(path); }, Topic::SceneFile))
                notices.tell("Opened " + document.name(), Topic::SceneFile);
        });
    } else {
        notices.warn(path.filename().string() + " is neither a scene (.toml) nor a clip (.bvh)");
    }
}

void Studio::askToOpen() {
    fileRequest = {.title = "Open a scene or a clip",
                   .verb = "Open",
                   .extensions = {".toml", ".bvh"},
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
    notices.tell("Saved " + document.name(), Topic::SceneFile);
}

void Studio::save(const Action& then) {
    if (document.path().empty())
        askToSave(then);
    else if (attempt([this] { saveTo(fs::path(document.path())); }, Topic::SceneFile) && then)
        then();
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
}

void Studio::watchFile() {
    if (!document.fileChanged()) return;
    if (!document.dirty()) return reload();
    notices.post({.text = document.name() + " changed on disk. Your unsaved edits are kept.",
                  .problem = true,
                  .remedyLabel = "Reload",
                  .remedy = [this] { reload(); }},
                 Topic::SceneFile);
}

}  // namespace fieldwalk::viewer

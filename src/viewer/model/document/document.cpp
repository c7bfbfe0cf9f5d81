#include "model/document/document.hpp"

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "model/document/draft_worker.hpp"

namespace fieldwalk::viewer {
namespace {

namespace fs = std::filesystem;

Scene readValidScene(const fs::path& path) {
    Scene scene = readScene(path);
    try {
        validate(scene);
    } catch (const InputError& error) {
        throw InputError(path.string() + ": " + error.what());
    }
    return scene;
}

std::shared_ptr<const Clip> clipIfSound(const Scene& scene) {
    try {
        return loadClipOf(scene);
    } catch (const InputError&) {
        return nullptr;
    }
}

void loadNamedClipsOrFail(Scene& scene, std::span<const NamedClip> settled) {
    if (const auto problems = loadNamedClips(scene, settled); !problems.empty())
        throw InputError(problems.front());
}

Scene withSoundClipsLoaded(Scene scene) {
    loadNamedClips(scene);
    return scene;
}

}  // namespace

Document::Document(Animation animation, const fs::path& path, Reader reread)
    : animation_(std::move(animation)), worker_(std::make_unique<DraftWorker>()) {
    attach(path);
    reread_ = std::move(reread);
}

Document::~Document() = default;

Document::State Document::stateFor(Scene scene) const {
    loadNamedClipsOrFail(scene, this->scene().moves.clips);
    const MotionSettings& old = this->scene().motion;
    if (scene.motion.file == old.file && scene.motion.animation == old.animation)
        return {std::move(scene), animation_.clip()};
    // Where the name alone has changed, the corrections are still the old clip's.
    MotionSettings rest = scene.motion;
    rest.file = old.file;
    if (rest == old) scene.motion = withClipFile(old, scene.motion.file);
    auto clip = loadClipOf(scene);
    return {std::move(scene), std::move(clip)};
}

void Document::show(Animation animation) {
    animation_ = std::move(animation);
    revision_++;
    if (animation_.isDraft()) worker_->request(animation_);
}

void Document::record(State after, std::string label, bool merge) {
    State before{scene(), animation_.clip()};
    if (after == before) return;
    show(animation_.edited(after.scene, after.clip));
    if (!merge || !dragging_) undo_.push_back({std::move(label), std::move(before), {}});
    undo_.back().after = std::move(after);
    redo_.clear();
    dragging_ = merge;
    // A drag that has come back to where it began leaves nothing to undo.
    if (undo_.back().after == undo_.back().before) {
        undo_.pop_back();
        dragging_ = false;
    }
    if (undo_.size() > kMostUndoSteps) undo_.pop_front();
}

void Document::edit(Scene scene, std::string label) {
    record(stateFor(std::move(scene)), std::move(label), false);
}

void Document::drag(Scene scene, std::string label) {
    record(stateFor(std::move(scene)), std::move(label), true);
}

void Document::playClip(MotionSettings motion) {
    State after{scene()};
    chooseToPlayClip(after.scene.moves);
    after.scene.motion = std::move(motion);
    after.clip = loadClipOf(after.scene);
    record(std::move(after), "Clip", false);
}

void Document::replaceClipFile(const fs::path& lost, const fs::path& found) {
    State after{scene(), animation_.clip()};
    for (NamedClip& clip : after.scene.moves.clips)
        if (clip.motion.file == lost) clip.motion.file = found.string();
    // Those that are lost too, with other files, stay so. The file may also have come back to its old place.
    std::vector<NamedClip> others = scene().moves.clips;
    std::erase_if(others, [&](const NamedClip& clip) { return clip.motion.file == lost; });
    loadNamedClipsOrFail(after.scene, others);
    if (after.scene.motion.file == lost) {
        after.scene.motion.file = found.string();
        after.clip = loadClipOf(after.scene);
    }
    record(std::move(after), "Clip", false);
}

std::string Document::clipProblem() const {
    const std::string lost = lostClipFile(animation_);
    if (lost.empty()) return {};
    try {
        Scene again = scene();
        if (!animation_.clip()) loadClipOf(again);
        loadNamedClipsOrFail(again, {});
        return lost + " is not loaded";
    } catch (const InputError& error) {
        return error.what();
    }
}

void Document::look(const CameraSettings& camera) {
    if (camera == scene().camera) return;
    if (clean_.camera == scene().camera) clean_.camera = camera;
    Scene moved = scene();
    moved.camera = camera;
    show(animation_.edited(std::move(moved)));
}

std::string_view Document::undoLabel() const {
    return undo_.empty() ? std::string_view() : undo_.back().label;
}

std::string_view Document::redoLabel() const {
    return redo_.empty() ? std::string_view() : redo_.back().label;
}

void Document::travel(const State& from, const State& to) {
    Scene target = to.scene;
    if (from.scene.camera == to.scene.camera) target.camera = scene().camera;
    show(animation_.edited(std::move(target), to.clip));
    dragging_ = false;
}

void Document::undo() {
    if (undo_.empty()) return;
    travel(undo_.back().after, undo_.back().before);
    redo_.push_back(std::move(undo_.back()));
    undo_.pop_back();
}

void Document::redo() {
    if (redo_.empty()) return;
    travel(redo_.back().before, redo_.back().after);
    undo_.push_back(std::move(redo_.back()));
    redo_.pop_back();
}

std::string Document::name() const { return path_.empty() ? "Untitled" : path_.filename().string(); }

void Document::attach(const fs::path& path) {
    path_ = path;
    reread_ = nullptr;
    watch_ = FileWatch(path);
    fileText_ = SceneOrigin::read(path).text;
    fileIsGone_ = fileIsNewer_ = false;
    clean_ = scene();
    fileCamera_ = scene().camera;
}

void Document::start(const Scene& scene, const fs::path& path) {
    show(animation_.edited(withSoundClipsLoaded(scene), clipIfSound(scene)));
    undo_.clear();
    redo_.clear();
    dragging_ = false;
    attach(path);
}

void Document::reset() { start({}, {}); }

void Document::open(const fs::path& path) { start(readValidScene(path), path); }

void Document::restore(const Scene& scene, const fs::path& path, bool outdated) {
    validate(scene);
    try {
        open(path);
    } catch (const InputError&) {
        start({}, path);
        outdated = true;
    }
    fileIsNewer_ = outdated;
    lookForFile();
    record({withSoundClipsLoaded(scene), clipIfSound(scene)}, "Restore", false);
}

void Document::lookForFile() {
    std::error_code ignored;
    fileIsGone_ = !path_.empty() && !fs::exists(path_, ignored);
}

bool Document::fileChanged() {
    if (!watch_.poll()) return false;
    lookForFile();
    return true;
}

bool Document::fileIsAnothers() const {
    std::error_code ignored;
    return fs::exists(path_, ignored) && (fileIsNewer_ || SceneOrigin::read(path_).text != fileText_);
}

void Document::save(const fs::path& path) {
    checkIsNoSource(path, filesReadBy(scene()));
    saveScene(scene(), path, origin());
    attach(path);
}

void Document::reload() {
    std::string text = SceneOrigin::read(path_).text;
    Scene fresh = reread_ ? reread_() : readValidScene(path_);
    const CameraSettings written = fresh.camera;
    if (written == fileCamera_) fresh.camera = scene().camera;
    record({withSoundClipsLoaded(fresh), clipIfSound(fresh)}, "Reload", false);
    fileText_ = std::move(text);
    fileIsNewer_ = false;
    clean_ = scene();
    fileCamera_ = written;
}

bool Document::isCompleting() const { return worker_->busy(); }

double Document::crowdGathered() const { return worker_->progress(); }

void Document::collectCompleted(double phase) {
    worker_->aimAt(phase);
    if (const auto fresh = worker_->take()) show(fresh->edited(scene(), animation_.clip()));
}

}  // namespace fieldwalk::viewer

#include "model/document.hpp"

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "model/chain_worker.hpp"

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

}  // namespace

Document::Document(Animation animation, const fs::path& path, Reader reread)
    : animation_(std::move(animation)), chains_(std::make_unique<ChainWorker>()) {
    attach(path);
    reread_ = std::move(reread);
}

Document::~Document() = default;

Document::State Document::stateFor(Scene scene) const {
    auto clip = scene.motion.file == this->scene().motion.file ? animation_.clip() : loadClipOf(scene);
    return {std::move(scene), std::move(clip)};
}

void Document::show(Animation animation) {
    animation_ = std::move(animation);
    revision_++;
    if (animation_.chainIsStale()) chains_->request(animation_);
}

void Document::record(State after, std::string label, bool merge) {
    State before{scene(), animation_.clip()};
    if (after.scene == before.scene) return;
    show(animation_.edited(after.scene, after.clip));
    if (!merge || !dragging_) undo_.push_back({std::move(label), std::move(before), {}});
    undo_.back().after = std::move(after);
    redo_.clear();
    dragging_ = merge;
    // A drag that has come back to where it began leaves nothing to undo.
    if (undo_.back().after.scene == undo_.back().before.scene) {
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
    clean_ = scene();
    fileCamera_ = scene().camera;
}

void Document::start(const Scene& scene, const fs::path& path) {
    show(animation_.edited(scene, loadClipOf(scene)));
    undo_.clear();
    redo_.clear();
    dragging_ = false;
    attach(path);
}

void Document::reset() { start({}, {}); }

void Document::open(const fs::path& path) { start(readValidScene(path), path); }

void Document::save(const fs::path& path) {
    saveScene(scene(), path);
    attach(path);
}

void Document::reload() {
    Scene fresh = reread_ ? reread_() : readValidScene(path_);
    const CameraSettings written = fresh.camera;
    if (written == fileCamera_) fresh.camera = scene().camera;
    edit(std::move(fresh), "Reload");
    clean_ = scene();
    fileCamera_ = written;
}

bool Document::simulatingChain() const { return chains_->busy(); }

void Document::collectChain(double phase) {
    chains_->aimAt(phase);
    if (const auto fresh = chains_->take()) show(fresh->edited(scene(), animation_.clip()));
}

}  // namespace fieldwalk::viewer

// The scene being worked on: its history, its file, and whether it has unsaved edits.
#pragma once

#include <deque>
#include <functional>

#include "fieldwalk/io/scene_file.hpp"
#include "model/document/file_watch.hpp"

namespace fieldwalk::viewer {

class DraftWorker;

/// Whatever throws InputError here leaves the document as it was.
class Document {
public:
    static constexpr std::size_t kMostUndoSteps = 500;
    using Reader = std::function<Scene()>;

    /// `reread` makes the scene anew from `path` and whatever was layered with it, such as `--set`.
    explicit Document(Animation animation, const std::filesystem::path& path = {}, Reader reread = {});
    ~Document();

    const Animation& animation() const { return animation_; }
    const Scene& scene() const { return animation_.scene(); }
    /// Changes whenever `animation` does.
    std::uint64_t revision() const { return revision_; }

    /// One undo step, named `label`. Loads the clip where `motion.file` changed.
    void edit(Scene scene, std::string label);
    /// As `edit`, but every call until `endDrag` shares one step.
    void drag(Scene scene, std::string label);
    void endDrag() { dragging_ = false; }
    /// Reads the clip anew, even the one that is playing, as an undo step.
    void playClip(MotionSettings motion);
    /// Points every clip that names one file at another, with its corrections, as an undo step.
    void replaceClipFile(const std::filesystem::path& lost, const std::filesystem::path& found);
    /// Why a clip that the scene names is not playing; empty where all is well.
    std::string clipProblem() const;
    /// Looking around is saved with the scene, but is neither an undo step nor unsaved work.
    void look(const CameraSettings& camera);

    /// The label of the step that would be taken; empty where there is none.
    std::string_view undoLabel() const;
    std::string_view redoLabel() const;
    void undo();
    void redo();

    const std::filesystem::path& path() const { return path_; }
    /// The file as it was last read or written, whose comments saving keeps.
    SceneOrigin origin() const { return {path_, fileText_}; }
    /// The file's name, or "Untitled".
    std::string name() const;
    /// Closing would lose something: there are edits, or the file has gone.
    bool dirty() const { return scene() != clean_ || fileIsGone_; }
    /// Starts again, with no file and no history.
    void reset();
    /// A clip that cannot be loaded is left out, and stays named in the scene.
    void open(const std::filesystem::path& path);
    /// Opens unsaved work as an edit of its file, if that is still there. `outdated` says that the file is
    /// newer.
    void restore(const Scene& scene, const std::filesystem::path& path, bool outdated);
    void save(const std::filesystem::path& path);

    /// True once each time that another program has changed the file.
    bool fileChanged();
    /// Whether saving would replace something other than what was last read or written here.
    bool fileIsAnothers() const;
    void lookForFile();
    /// Reads the file again, as an undo step. The view stays, unless the file's camera changed.
    void reload();

    /// Whether the animation is a draft, whose strands and crowd are being worked out in the background.
    bool isCompleting() const;
    /// Meanwhile, the share of the crowd that is made.
    double crowdGathered() const;
    /// Takes those over, if they are ready. `phase` is the one on show.
    void collectCompleted(double phase = 0);

private:
    struct State {
        Scene scene;
        std::shared_ptr<const Clip> clip;

        bool operator==(const State&) const = default;
    };
    struct Step {
        std::string label;
        State before, after;
    };

    State stateFor(Scene scene) const;
    void show(Animation animation);
    void record(State after, std::string label, bool merge);
    void travel(const State& from, const State& to);
    void start(const Scene& scene, const std::filesystem::path& path);
    void attach(const std::filesystem::path& path);

    Animation animation_;
    std::uint64_t revision_ = 1;
    std::unique_ptr<DraftWorker> worker_;
    std::deque<Step> undo_, redo_;
    bool dragging_ = false;

    std::filesystem::path path_;
    Reader reread_;
    FileWatch watch_;
    std::string fileText_;  ///< as last read or written
    bool fileIsGone_ = false;
    bool fileIsNewer_ = false;  ///< than the restored work that is being edited
    Scene clean_;
    CameraSettings fileCamera_;
};

}  // namespace fieldwalk::viewer

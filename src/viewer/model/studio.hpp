// Everything that the viewer remembers, and what the user can ask of it. It knows no ImGui or OpenGL.
#pragma once

#include <optional>

#include "fieldwalk/scene/random_character.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "fieldwalk/scene/wardrobe.hpp"
#include "model/document/document.hpp"
#include "model/document/recovery.hpp"
#include "model/lessons/classroom.hpp"
#include "model/moves/driver.hpp"
#include "model/moves/move_editing.hpp"
#include "model/notices.hpp"
#include "model/playback.hpp"
#include "model/sculpt/placing.hpp"
#include "model/sculpt/still_pose.hpp"

namespace fieldwalk::viewer {

using Action = std::function<void()>;

inline constexpr std::string_view kLessonsPanel = "Lessons";

/// Asks the user for a file.
struct FileRequest {
    std::string title;                    ///< such as "Open a scene"
    std::string verb;                     ///< the button, such as "Open"
    std::vector<std::string> extensions;  ///< lower case, with the dot; saving adds the first where needed
    bool saving = false;                  ///< asks before replacing a file
    bool choosingFolder = false;
    std::string suggestedName;
    /// What this throws is shown in the dialog, which stays open.
    std::function<void(const std::filesystem::path&)> then;
    /// Optional: says what else would be replaced, for the user to agree to. It may throw, as `then` may.
    std::function<std::string(const std::filesystem::path&)> alsoReplaces;
};

/// The system's, for text.
struct Clipboard {
    std::function<std::string()> read = [] { return std::string(); };
    std::function<void(const std::string&)> write = [](const std::string&) {};
};

class Studio {
public:
    explicit Studio(Animation animation, const std::filesystem::path& path = {},
                    Document::Reader reread = {});

    Document document;
    Playback playback;
    Notices notices;
    std::filesystem::path shaderFolder;  ///< empty for the built-in shaders
    std::string panel;                   ///< the name of the open panel
    Selection selection;                 ///< read it through `selected`
    SculptTool tool;
    MoveTool moveTool;
    Driver driver;
    Classroom classroom;
    RollLocks locks;
    Wardrobe wardrobe = Wardrobe::builtIn();
    std::filesystem::path itemFolder;  ///< of the user's own items
    Clipboard clipboard;
    /// A browser's: hands the user a file that has been saved, and puts the scene in the address.
    std::function<void(const std::filesystem::path&)> afterSaving = [](const std::filesystem::path&) {};
    Action copyLink;
    std::optional<FileRequest> fileRequest;  ///< set this to open the file dialog
    Action afterUnsavedPrompt;               ///< set while the user is asked about unsaved work
    std::optional<double> exportProgress;    ///< from 0 to 1, while an export runs
    bool showingHelp = false;
    bool adaptiveResolution = true;
    float interfaceZoom = 1;
    bool quitting = false;

    const Scene& scene() const { return document.scene(); }
    const Animation& animation() const { return document.animation(); }
    /// What the picture shows, at `playback.shownPhase()`.
    const Animation& shown() const {
        if (driver.isOn()) return driver.shown();
        return playback.still() ? stillPose_.of(document) : animation();
    }
    /// Whether a lesson is shown in place of the scene.
    bool inLesson() const { return panel == kLessonsPanel; }
    Selection selected() const { return stillValid(scene().parts, selection); }

    /// Opens the panel that suits the document that the user has come with.
    void chooseFirstPanel();

    /// Runs the action, and shows what it throws as a notice. Returns whether it succeeded.
    bool attempt(const Action& action, Topic topic = Topic::General);
    /// One undo step; a scene that is refused changes nothing and shows why.
    bool edit(Scene scene, std::string label);
    /// Keeps the way that the character is being viewed, and what the user has made their own but for the
    /// body.
    void applyPreset(const std::string& name);
    void setViewMode(ViewMode mode);

    // These ask first where they would discard unsaved work.
    void unlessUnsaved(Action action);
    void newScene();
    void quit();
    /// Opens a scene or plays a clip, by its extension.
    void openFile(const std::filesystem::path& path);

    /// Says so where a clip of the scene is not playing.
    void offerToFindClip();
    void askToOpen();
    void askForShaders();
    /// Asks for a name where the scene has none. `then` runs once it is saved.
    void save(const Action& then = {});
    void askToSave(const Action& then = {});

    /// Follows changes that other programs make to the scene's file.
    void watchFile();

    /// Starts keeping recovery copies in this folder, and offers any that an earlier run left.
    void recoverIn(const std::filesystem::path& folder);
    /// `now` is in seconds.
    void keepRecoveryCopy(double now);

private:
    void saveTo(const std::filesystem::path& path);
    void saveOver(const Action& then);
    void reload();
    void playClip(MotionSettings motion);
    void offerLostWork();

    Recovery recovery_;
    mutable StillPose stillPose_;
};

}  // namespace fieldwalk::viewer

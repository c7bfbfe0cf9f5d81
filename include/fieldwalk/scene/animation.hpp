// The one way from a scene and a phase to a frame.
#pragma once

#include "fieldwalk/motion/strands.hpp"
#include "fieldwalk/scene/camera.hpp"
#include "fieldwalk/scene/circuit.hpp"
#include "fieldwalk/scene/scene.hpp"
#include "fieldwalk/scene/stage_set.hpp"

namespace fieldwalk {

class Crowd;
struct Extra;

struct Frame : ActorState {
    double phase = 0;
    double time = 0;   ///< seconds
    float travel = 0;  ///< how far the floor has moved toward -Z
    Camera camera;
    float leastAspect = 0;  ///< a narrower picture would cut the figure off
    FaceMoment face;
    StageMoment stage;
    std::vector<Sightline> sightlines;  ///< that the stage's props have kept clear of

    /// The camera, with its lens widened for a picture that is narrower than that.
    Camera cameraFor(float aspect) const;
};

/// A scene with its slow parts worked out. Immutable and cheap to copy; threads may share one.
class Animation {
public:
    /// Validates the scene and completes it. `clip` is the file that `motion.file` names.
    explicit Animation(Scene scene, std::shared_ptr<const Clip> clip = {});

    /// Without the slow work: it has no chain and no crowd, and nothing swings.
    static Animation draftOf(Scene scene, std::shared_ptr<const Clip> clip = {});
    /// Quick enough for a slider: keeps what the edit left alone, and never simulates. Where the edit moves
    /// the strands or changes the crowd, the result is a draft that shows the old ones.
    Animation edited(Scene scene, std::shared_ptr<const Clip> clip) const;
    Animation edited(Scene scene) const { return edited(std::move(scene), clip()); }
    bool isDraft() const { return isDraft_; }
    /// No longer a draft: its strands are simulated and its crowd is gathered. Drop the result if a stop was
    /// requested.
    Animation completed(const std::stop_token& stop = {}) const;

    /// The built-in moves, then the scene's own.
    std::vector<std::string> moveNames() const;
    /// The same scene playing another move, with its chain simulated. Throws InputError for an unknown name.
    Animation withMove(std::string name, const std::stop_token& stop = {}) const;

    /// How far the camera stands back for the parts and the move, as `roomFor` gives it. It is worked out
    /// with the chain; `withRoom` holds it still, so that what is being dragged stays under the pointer.
    float room() const { return room_; }
    Animation withRoom(float room) const;

    /// One moment of a figure that is moved live, whatever phase is asked for: `move` at `phase`, with its
    /// strands as in `state`. It is only for showing.
    Animation frozen(std::shared_ptr<const Move> move, double phase, ActorState state) const;

    const Scene& scene() const { return scene_; }
    const Actor& actor() const { return *actor_; }
    const std::shared_ptr<const Clip>& clip() const { return actor_->settings().clip; }

    /// How long phase 0 to 1 takes: the move, or one orbit of the link view.
    double seconds() const;

    /// Whether the picture shows a stage's scenery or props, at any phase.
    bool isStaged() const;
    const Circuit& circuit() const { return circuit_; }
    /// With its stage and camera fitted to come round after this many plays of a loop, if they can be.
    Animation closingAfter(int plays) const;
    /// The fixed camera that shows what the moving one does at this phase.
    CameraSettings cameraSettingsAt(double phase) const;
    /// Whether the camera's keys cut between two phases that are close together.
    bool cutsBetween(double phase, double other) const;

    /// A loop's phase wraps, but its stage and camera go on for the circuit's plays. Any other is clamped to
    /// 0 to 1. Refilling a frame of the studio does not allocate.
    void frameAt(double phase, Frame& frame) const;
    Frame frameAt(double phase) const;
    /// As `frameAt`, but with the rules that the lessons break kept: the other side of the wipe.
    void unbrokenFrameAt(double phase, Frame& frame) const;

    /// Null where the picture shows none.
    const Crowd* crowd() const;
    Gathering gathering() const;
    /// The crowd's members in their order, and then the frame's props. It reuses their storage.
    void extrasOf(const Frame& frame, std::vector<Extra>& extras) const;

private:
    friend class Completion;

    Animation() = default;
    void fill(const Actor& actor, double phase, Frame& frame) const;

    void restage(const Animation& before);
    Circuit circuitFor(std::optional<int> plays) const;
    double inCircuit(double phase) const;
    bool playsKeys() const;
    double cameraTime(double phase) const;
    Camera cameraOf(double phase) const;
    const StageSet& stageAt(double phase) const;
    void findSightlines(double phase, std::vector<Sightline>& lines) const;
    void setStage(double phase, bool keepsPace, Frame& frame) const;

    Scene scene_;
    std::shared_ptr<const StageSet> stage_;
    std::shared_ptr<const Crowd> crowd_;
    Circuit circuit_;
    std::shared_ptr<const Actor> actor_;
    std::shared_ptr<const Actor> unbrokenActor_;  ///< the one that the chain is simulated on
    std::shared_ptr<const StrandTrack> strands_;
    std::shared_ptr<const ActorState> frozen_;
    double frozenPhase_ = 0;
    bool isDraft_ = true;
    float room_ = 1, leastAspect_ = 0;
};

}  // namespace fieldwalk

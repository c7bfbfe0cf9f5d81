// What the user can do with the clip that is playing: the scene's `motion`, or one of its `[[clip]]` list.
#pragma once

#include "fieldwalk/motion/clip.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {

enum class RangeEnd { In, Out };

/// It sees the studio as it was when it was made. Each change is one undo step, or else a notice of why not.
class ClipEditor {
public:
    /// None while another kind of move plays.
    static std::optional<ClipEditor> of(Studio& studio);

    const Clip& clip() const;
    const ClipMotion& motion() const { return *motion_; }
    const MotionSettings& settings() const;
    /// Its place in the scene's list, once it is kept as a move.
    std::optional<std::size_t> index() const { return index_; }
    /// Its own row for a key such as "loop".
    Setting setting(std::string_view key) const;

    // Seconds on the file's clock.
    double timeOf(RangeEnd end) const;
    double timeAt(double phase) const;

    void change(MotionSettings settings, std::string label) const;
    /// Moves one end to the file's nearest frame, short of the other end, and shows that frame. A drag's
    /// moves share one undo step.
    void trim(RangeEnd end, double time, bool isDrag = false) const;
    /// Loops the part of the range that repeats best.
    void loopBestCycle() const;
    /// Another of a GLB's animations, whole.
    void chooseAnimation(std::string name) const;

    /// Keeps it as a move of this name, or renames it. Steps that play it follow.
    void name(std::string name) const;
    /// From its animation or its file, and that of no other move.
    std::string freeName() const;
    /// Keeps each animation of its GLB that the scene does not have yet.
    void keepEveryAnimation() const;
    /// Opens the whole of its file again, for another move to be cut from.
    void cutAnother() const;
    /// Takes it out of the scene, with its steps.
    void remove() const;

private:
    ClipEditor(Studio& studio, const ClipMotion& motion);
    Scene sceneWith(MotionSettings settings) const;

    Studio* studio_;
    Animation animation_;
    const ClipMotion* motion_;
    std::optional<std::size_t> index_;
};

/// Puts one end of the playing clip, if there is one, at the frame on show.
void trimHere(Studio& studio, RangeEnd end);

/// Plays one of the scene's list.
void playNamedClip(Studio& studio, std::size_t index);

}  // namespace fieldwalk::viewer

// Choosing moves, and editing the scene's keyed ones. The key being edited is the one at the playhead.
#pragma once

#include <optional>

#include "fieldwalk/motion/key_pose.hpp"
#include "fieldwalk/motion/keyed_move.hpp"

namespace fieldwalk::viewer {

class Studio;

struct MoveTool {
    std::optional<PoseHandle> handle;
    std::array<bool, 2> pinned{true, true};  ///< left and right foot
    bool ghosts = true;
    std::optional<KeyPose> copied;
    std::size_t step = 0;  ///< of the sequence
};

/// The scene's own keyed move, while it plays.
struct EditedMove {
    std::size_t index;
    const KeyedMoveSettings& settings;  ///< like `move`, it lasts until the next edit
    const KeyedMove& move;
    double phase;

    std::optional<std::size_t> keyAtPlayhead() const;
    /// The nearest key on that side of the playhead; -1 is earlier. A loop goes round.
    std::optional<std::size_t> keyBeside(int way) const;
    /// The key at the playhead, or the one that would leave the pose there as it is.
    MoveKey keyHere() const;
};

/// Nothing unless the Moves panel is open on such a move.
std::optional<EditedMove> editedMove(const Studio& studio);

void playMove(Studio& studio, const std::string& name);
void addKeyedMove(Studio& studio);
/// Copies the keys of the move that is playing into the scene, where they replace a built-in one's.
void adoptMove(Studio& studio);

// These do nothing without an edited move.
void duplicateMove(Studio& studio);
/// Steps that play it follow.
void renameMove(Studio& studio, const std::string& name);
/// With its steps, unless a built-in move of its name comes back.
void removeMove(Studio& studio);
/// Stretches the keys' times with it.
void stretchMove(Studio& studio, double seconds);
void mirrorMove(Studio& studio);

void setKey(Studio& studio);
void removeKey(Studio& studio);
void goToKey(Studio& studio, std::size_t key);
void goToKeyBeside(Studio& studio, int way);
/// One undo step, which sets a key where there is none.
void setPose(Studio& studio, const KeyPose& pose, std::string label);

// Parts of a drag.
/// `from` is `keyHere` as the drag began.
void dragHandle(Studio& studio, const MoveKey& from, PoseHandle handle, vec3 shift, quat turn);
/// It stops short of its neighbours, and the playhead goes with it.
void dragKey(Studio& studio, std::size_t key, float time);
/// The keys stay where they are.
void dragMoveEnd(Studio& studio, float seconds);

}  // namespace fieldwalk::viewer

#include "settings/setting_rows.hpp"

namespace fieldwalk {

void addGaitSettings(SettingRows& rows) {
    rows.add({"gait.speed", "Speed", "1 is the natural pace for these legs; 0 stands."}, AT(gait.speed),
             {0, 1.6, "x natural"});
    rows.add({"gait.style", "Style", "The manner of walking, which the other controls adjust."},
             AT(gait.style), {"natural", "stroll", "march", "sneak", "trudge"});
    rows.add({"gait.stride", "Stride", "Longer steps at a slower cadence, or shorter and quicker ones."},
             AT(gait.stride), {0.5, 1.25, "x natural"});
    rows.add({"gait.bounce", "Bounce", "How far the hips rise and fall with each step."}, AT(gait.bounce),
             {0, 2, "x natural"});
    rows.add({"gait.arm_swing", "Arm swing", "How far the arms swing."}, AT(gait.armSwing),
             {0, 2.5, "x natural"});
    rows.add(
        {"gait.step_width", "Step width", "The room between the feet; at 0 the legs just pass each other."},
        AT(gait.stepWidth), {0, 2.5, "x natural"});
    rows.add({"gait.lean", "Lean", "How far the trunk leans forward."}, AT(gait.lean), {-15, 30, "degrees"});
    rows.add({"gait.reach", "Reach", "0 swings the arm, and 1 holds the fist out to the target."},
             AT(gait.reach), {0, 1, "x full"});
    rows.add({"gait.reach_hand", "Reaching hand", "The hand that reaches."}, AT(gait.reachHand),
             {"left", "right"});
    rows.add({"gait.reach_x", "Target left", "How far to the figure's left the target is."},
             AT(gait.reachTarget.x), {-1, 1, "x height"});
    rows.add({"gait.reach_y", "Target up", "How far above the floor the target is."}, AT(gait.reachTarget.y),
             {0, 1.5, "x height"});
    rows.add({"gait.reach_z", "Target ahead", "How far ahead of the figure the target is."},
             AT(gait.reachTarget.z), {-1, 1, "x height"});
}

}  // namespace fieldwalk

#include "fieldwalk/motion/keyed_move.hpp"
#include "fieldwalk/motion/move_set.hpp"
#include "fieldwalk/motion/sequence.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostKeyedMoves = 256;
constexpr double kFarthestKey = 100;  ///< leg lengths

#define KEY(member) AT(moves.keyed[item[0]].keys[item[1]].member)

void addLimbRows(SettingRows& rows, int side) {
    const std::string suffix = side == 0 ? "_l" : "_r", which = side == 0 ? "Left " : "Right ";
    rows.add({"shoulder" + suffix, which + "shoulder",
              "From hanging: raised forward, raised outward, twisted inward."},
             KEY(pose.arms[side].shoulder), {-360, 360, "degrees"});
    rows.add({"elbow" + suffix, which + "elbow", "Its bend."}, KEY(pose.arms[side].elbow),
             {0, 150, "degrees"});
    rows.add({"wrist" + suffix, which + "wrist", "Bent as the elbow bends, twisted inward, tilted outward."},
             KEY(pose.arms[side].wrist), {-180, 180, "degrees"});
    rows.add({"foot" + suffix, which + "foot",
              "From where it stands: out, up and ahead. At a height of 0 it is planted."},
             KEY(pose.legs[side].foot), {-kFarthestKey, kFarthestKey, "legs"});
    rows.add({"ankle" + suffix, which + "ankle",
              "Against the floor: toes up, toes out, rolled onto the outer edge."},
             KEY(pose.legs[side].ankle), {-720, 720, "degrees"});
    rows.add({"knee" + suffix, which + "knee", "Turned outward."}, KEY(pose.legs[side].knee),
             {-90, 90, "degrees"});
}

SettingList keyList() {
    SettingRows rows;
    rows.add({"time", "Time", "From the move's start."}, KEY(time), {0, kLongestKeyedMove, "s"}).required =
        true;
    rows.add({"ease", "Ease", "How the figure arrives at this keyframe."}, KEY(ease),
             {"smooth", "stop", "snap", "strike", "overshoot", "linear"});
    rows.add({"airborne", "Airborne", "Gravity sets the height of the hips, and the feet go with them."},
             KEY(airborne));
    rows.add({"hips", "Hips", "From standing: left, up and ahead."}, KEY(pose.hips),
             {-kFarthestKey, kFarthestKey, "legs"});
    const std::string angles = "Bowed forward, turned left and tilted left";
    rows.add({"pelvis", "Pelvis", angles + "."}, KEY(pose.pelvis), {-720, 720, "degrees"});
    rows.add({"chest", "Chest", angles + ", on the pelvis."}, KEY(pose.chest), {-180, 180, "degrees"});
    rows.add({"neck", "Neck", angles + ", on the chest."}, KEY(pose.neck), {-180, 180, "degrees"});
    rows.add({"head", "Head", angles + ", with the neck taking a share."}, KEY(pose.head),
             {-180, 180, "degrees"});
    addLimbRows(rows, 0);
    addLimbRows(rows, 1);
    SettingList list = rows.takeList("key", AT(moves.keyed[item[0]].keys), kMostKeys);
    list.check = [](const Scene& scene, ItemIndex item) { checkKey(scene.moves.keyed[item[0]], item[1]); };
    return list;
}

#undef KEY

}  // namespace

SettingList keyedMoveList() {
    SettingRows rows;
#define MOVE(member) AT(moves.keyed[item[0]].member)
    rows.add({"name", "Name", "Unique in the scene; that of a built-in gesture replaces it."}, MOVE(name))
        .required = true;
    rows.add({"seconds", "Length", "From its start to its end."}, MOVE(seconds),
             {0.05, kLongestKeyedMove, "s"});
    rows.add({"loop", "Loop", "Runs on from its last keyframe to its first."}, MOVE(loop));
    rows.add({"travel", "Travel", "How far it goes ahead; the floor moves back by as much."}, MOVE(travel),
             {-kFarthestKey, kFarthestKey, "legs"});
    rows.add({"trail", "Trail", "The lag from the hips to the chest, and so on out to the head and wrists."},
             MOVE(trail), {0, 0.1, "s"});
    rows.add({"paced", "Paced by weight", "Its times are an adult's, and stretch to suit the body."},
             MOVE(paced));
#undef MOVE
    SettingList list = rows.takeList("move", AT(moves.keyed), kMostKeyedMoves);
    list.lists.push_back(keyList());
    list.check = [](const Scene& scene, ItemIndex item) { checkKeyedName(scene.moves.keyed, item[0]); };
    return list;
}

SettingList stepList() {
    SettingRows rows;
#define STEP(member) AT(moves.steps[item[0]].member)
    rows.add({"move", "Move", "A built-in move, or one of the scene's own."}, STEP(move)).required = true;
    rows.add({"seconds", "Length", "How long the step lasts; 0 plays the move once."}, STEP(seconds),
             {0, kLongestSequence, "s"});
    rows.add({"turn", "Turn", "To the left, over the step."}, STEP(turn), {-36000, 36000, "degrees"});
    rows.add({"speed", "Speed", "Multiplies gait.speed, or how fast any other move plays."}, STEP(speed),
             {0.1, 2, "x"});
#undef STEP
    return rows.takeList("step", AT(moves.steps), kMostSteps);
}

}  // namespace fieldwalk

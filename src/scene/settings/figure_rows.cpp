#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

void addPartSizes(SettingRows& rows) {
    const auto add = [&rows](Description about, float Proportions::*member, double least, double most) {
        rows.add(std::move(about), AT(figure.*member), {least, most, "x usual"});
    };
    using P = Proportions;
    add({"figure.head_width", "Head width", "Width of the head, up to a ball."}, &P::headWidth, 0.75, 1.3);
    add({"figure.neck_radius", "Neck radius", "Thickness of the neck."}, &P::neckRadius, 0.6, 1.4);
    add({"figure.neck_length", "Neck length", "The gap between chest and chin, which the trunk gives up."},
        &P::neckLength, 0.25, 2);
    add({"figure.shoulder_width", "Shoulder width", "Width of the chest, and so of the shoulders."},
        &P::shoulderWidth, 0.85, 1.6);
    add({"figure.chest_radius", "Chest radius", "Thickness of the chest."}, &P::chestRadius, 0.7, 1.4);
    add({"figure.waist_radius", "Waist radius", "Thickness of the waist."}, &P::waistRadius, 0.7, 1.6);
    add({"figure.hips_radius", "Hips radius", "Thickness and width of the hips."}, &P::hipsRadius, 0.7, 1.4);
    add({"figure.upper_arm_radius", "Upper arm radius", "Thickness of the upper arms."}, &P::upperArmRadius,
        0.6, 1.5);
    add({"figure.upper_arm_length", "Upper arm length", "From shoulder to elbow."}, &P::upperArmLength, 0.75,
        1.3);
    add({"figure.forearm_radius", "Forearm radius", "Thickness of the forearms."}, &P::forearmRadius, 0.6,
        1.5);
    add({"figure.forearm_length", "Forearm length", "From elbow to wrist."}, &P::forearmLength, 0.75, 1.3);
    add({"figure.hand_radius", "Hand radius", "Size of the fists."}, &P::handRadius, 0.7, 1.6);
    add({"figure.hand_length", "Hand length", "From the wrist to the middle of the fist."}, &P::handLength,
        0.75, 1.4);
    add({"figure.thigh_radius", "Thigh radius", "Thickness of the thighs; the hips widen to hold them."},
        &P::thighRadius, 0.6, 1.4);
    add({"figure.thigh_length", "Thigh length", "The thigh's share of the leg, whose length stays."},
        &P::thighLength, 0.8, 1.25);
    add({"figure.shin_radius", "Shin radius", "Thickness of the calves and ankles."}, &P::shinRadius, 0.6,
        1.4);
    add({"figure.shin_length", "Shin length", "The shin's share of the leg, whose length stays."},
        &P::shinLength, 0.8, 1.25);
    add({"figure.foot_radius", "Foot radius", "Thickness of the feet."}, &P::footRadius, 0.7, 1.4);
    add({"figure.foot_length", "Foot length", "From the ankle to the toes."}, &P::footLength, 0.7, 1.4);
}

void addBlends(SettingRows& rows) {
    rows.add({"blend.ratio", "Blend", "Blend radius over the local limb radius."}, AT(blend.ratio),
             {0, 1.5, "x radius"});
    const auto add = [&rows](const std::string& joint, const char* label, float Blend::*member) {
        rows.add({"blend." + joint, label, "Multiplies the blend radius at the " + joint + "."},
                 AT(blend.*member), {0, 2, "x blend"});
    };
    add("neck", "Neck", &Blend::neck);
    add("shoulder", "Shoulder", &Blend::shoulder);
    add("elbow", "Elbow", &Blend::elbow);
    add("wrist", "Wrist", &Blend::wrist);
    add("chest", "Chest", &Blend::chest);
    add("waist", "Waist", &Blend::waist);
    add("hip", "Hip", &Blend::hip);
    add("knee", "Knee", &Blend::knee);
    add("ankle", "Ankle", &Blend::ankle);
}

}  // namespace

void addFigureSettings(SettingRows& rows) {
    rows.add({"figure.heads", "Heads", "Standing height, counted in heads."}, AT(figure.heads),
             {2.5, 9, "heads"});
    rows.add({"figure.leg_ratio", "Legs", "Hip height over standing height."}, AT(figure.legRatio),
             {0.35, 0.55, "x height"});
    rows.add({"figure.height", "Height", "From the floor to the crown."}, AT(figure.height), {0.5, 2.5, "m"});
    addPartSizes(rows);
    addBlends(rows);
}

}  // namespace fieldwalk

#include "fieldwalk/scene/cone_settings.hpp"

#include <map>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {

std::optional<ConeSettings> coneSettings(std::string_view coneName) {
    static const std::map<std::string_view, ConeSettings> kCones{
        {"hips",
         {"Hips",
          {"figure.hips_radius", "figure.waist_radius", "figure.leg_ratio", "blend.hip", "blend.waist"}}},
        {"ribs", {"Ribs", {"figure.waist_radius", "figure.chest_radius", "blend.waist", "blend.chest"}}},
        {"chest",
         {"Chest", {"figure.chest_radius", "figure.shoulder_width", "blend.chest", "blend.shoulder"}}},
        {"neck", {"Neck", {"figure.neck_radius", "figure.neck_length", "blend.neck"}}},
        {"head", {"Head", {"figure.head_width", "figure.heads", "blend.neck"}}},
        {"upper_arm",
         {"Upper arm",
          {"figure.upper_arm_radius", "figure.upper_arm_length", "blend.shoulder", "blend.elbow"}}},
        {"forearm",
         {"Forearm", {"figure.forearm_radius", "figure.forearm_length", "blend.elbow", "blend.wrist"}}},
        {"hand", {"Hand", {"figure.hand_radius", "figure.hand_length", "blend.wrist"}}},
        {"thumb", {"Thumb", {"figure.hand_radius", "figure.hand_length", "blend.wrist"}}},
        {"thigh", {"Thigh", {"figure.thigh_radius", "figure.thigh_length", "blend.hip", "blend.knee"}}},
        {"calf", {"Calf", {"figure.shin_radius", "figure.shin_length", "blend.knee"}}},
        {"shin", {"Shin", {"figure.shin_radius", "figure.shin_length", "blend.knee", "blend.ankle"}}},
        {"foot", {"Foot", {"figure.foot_radius", "figure.foot_length", "blend.ankle"}}},
    };
    const bool left = coneName.ends_with("_l"), paired = left || coneName.ends_with("_r");
    const auto found = kCones.find(coneName.substr(0, coneName.size() - (paired ? 2 : 0)));
    if (found == kCones.end()) return std::nullopt;
    ConeSettings cone = found->second;
    if (paired) cone.label = (left ? "Left " : "Right ") + lowerCase(cone.label);
    return cone;
}

}  // namespace fieldwalk

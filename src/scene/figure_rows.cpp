#include "setting_rows.hpp"

namespace fieldwalk {

void addFigureSettings(SettingRows& rows) {
    rows.add({"figure.heads", "Heads", "Standing height, counted in heads."}, AT(figure.heads),
             {2.5, 9, "heads"});
    rows.add({"figure.leg_ratio", "Legs", "Hip height over standing height."}, AT(figure.legRatio),
             {0.35, 0.55, "x height"});
    rows.add({"figure.height", "Height", "From the floor to the crown."}, AT(figure.height), {0.5, 2.5, "m"});
    rows.add({"blend.ratio", "Blend", "Blend radius over the local limb radius."}, AT(blend.ratio),
             {0, 1.5, "x radius"});
}

}  // namespace fieldwalk

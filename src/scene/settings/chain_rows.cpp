#include "settings/setting_rows.hpp"

namespace fieldwalk {

void addChainSettings(SettingRows& rows) {
    rows.add({"chain.links", "Links", "How many links the chain has."}, AT(chain.links),
             {0, kMostLinks, "links"});
    rows.add({"chain.le", "Length", "Half the length of a link's straight sides."}, AT(chain.le),
             {0, 0.08, "m"});
    rows.add({"chain.r1", "Ring", "Radius of a link's ends, to the middle of the wire."}, AT(chain.r1),
             {0.004, 0.06, "m"});
    rows.add({"chain.r2", "Wire", "Radius of the wire."}, AT(chain.r2), {0.001, 0.03, "m"});
    rows.add({"chain.weight", "Weight",
              "The links' density. A light chain streams behind; a heavy one swings on."},
             AT(chain.weight), {0.05, 3, "x steel"});
    rows.add({"chain.pin", "Pinned to", "What holds the chain."}, AT(chain.pin),
             {"right_hand", "left_hand", "right_ankle", "left_ankle", "waist", "both_hands"});
    rows.add({"chain.ball", "Iron ball", "Hangs a ball on the free end, where there is one."},
             AT(chain.ball));
    rows.add({"chain.ball_radius", "Ball size", "Radius of the iron ball."}, AT(chain.ballRadius),
             {0.02, 0.2, "m"});
}

}  // namespace fieldwalk

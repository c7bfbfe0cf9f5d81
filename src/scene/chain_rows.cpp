#include "setting_rows.hpp"

namespace fieldwalk {

void addChainSettings(SettingRows& rows) {
    rows.add({"chain.links", "Links", "How many links the chain has."}, AT(chain.links),
             {0, kMostLinks, "links"});
    rows.add({"chain.le", "Length", "Half the length of a link's straight sides."}, AT(chain.le),
             {0, 0.08, "m"});
    rows.add({"chain.r1", "Ring", "Radius of a link's ends, to the middle of the wire."}, AT(chain.r1),
             {0.004, 0.06, "m"});
    rows.add({"chain.r2", "Wire", "Radius of the wire."}, AT(chain.r2), {0.001, 0.03, "m"});
}

}  // namespace fieldwalk

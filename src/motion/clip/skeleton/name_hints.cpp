#include "clip/skeleton/name_hints.hpp"

#include <algorithm>
#include <array>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

struct Words {
    NameHint hint;
    std::string_view list;  ///< each word ends with a space
};

/// The first match wins, so "LeftForeArmRoll" is a helper, "LeftForeArm" an elbow and "LeftArm" a shoulder.
constexpr std::array kWords{Words{NameHint::Helper,
                                  "twist roll bend share dummy pole target skirt cloth cape coat tail hair "
                                  "wing prop weapon collar clav "
                                  "finger thumb index middle pinky toe eye jaw top nub tip "},
                            Words{NameHint::Elbow, "elbow forearm lowerarm lowarm loarm armlower radius "},
                            Words{NameHint::Wrist, "wrist hand "},
                            Words{NameHint::Shoulder, "shoulder shldr humerus arm "},
                            Words{NameHint::Hip, "thigh upleg upperleg legupper femur hip "},
                            Words{NameHint::Ankle, "ankle foot "},
                            Words{NameHint::Knee, "knee shin calf tibia leg "},
                            Words{NameHint::Head, "head "},
                            Words{NameHint::Neck, "neck "}};

NameHint hintOf(std::string_view name) {
    std::string letters = lowerCase(name.substr(name.find_last_of(":|") + 1));
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    for (const Words& words : kWords)
        for (std::string_view rest = words.list; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1))
            if (letters.find(rest.substr(0, rest.find(' '))) != std::string::npos) return words.hint;
    return NameHint::None;
}

}  // namespace

std::vector<NameHint> nameHints(const Clip& clip) {
    const std::size_t prefix = clip.namePrefixLength();
    std::vector<NameHint> hints;
    for (const ClipJoint& joint : clip.joints) {
        hints.push_back(joint.isEndSite ? NameHint::None
                                        : hintOf(std::string_view(joint.name).substr(prefix)));
    }
    return hints;
}

int sideHint(std::string_view first, std::string_view second) {
    const std::string a = lowerCase(first), b = lowerCase(second);
    const auto differ = std::ranges::mismatch(a, b);
    if (differ.in1 == a.end() || differ.in2 == b.end()) return 0;
    return int(*differ.in1 == 'l' && *differ.in2 == 'r') - int(*differ.in1 == 'r' && *differ.in2 == 'l');
}

}  // namespace fieldwalk

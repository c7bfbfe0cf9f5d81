#include "clip_names.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

namespace fieldwalk {

std::string printableName(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        if (byte > '~')
            text += fmt::format("%{:02X}", byte);
        else
            text += char(std::max<unsigned char>(byte, ' '));
    }
    return text;
}

void makeUnique(std::vector<std::string>& names) {
    std::set<std::string> taken{""};
    std::map<std::string, int> repeats;
    for (std::string& name : names) {
        const std::string given = name;
        while (!taken.insert(name).second) name = fmt::format("{}#{}", given, ++repeats[given] + 1);
    }
}

void makeJointNamesUnique(std::vector<ClipJoint>& joints) {
    std::vector<std::string> names(joints.size());
    std::ranges::transform(joints, names.begin(), &ClipJoint::name);
    makeUnique(names);
    for (std::size_t i = 0; i < joints.size(); i++) joints[i].name = std::move(names[i]);
}

}  // namespace fieldwalk

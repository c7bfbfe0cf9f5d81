#include "fieldwalk/scene/random_character.hpp"

#include <algorithm>
#include <map>
#include <random>

#include <toml++/toml.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {
namespace {

/// The same with every standard library, which the distributions are not.
class Draws {
public:
    explicit Draws(std::uint32_t seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * double(engine_()) / 0x1p32; }
    template <typename T>
    const T& oneOf(const std::vector<T>& choices) {
        return choices[std::size_t(between(0, double(choices.size())))];
    }

private:
    std::mt19937 engine_;
};

/// One of the values, or any number between them where they are two numbers.
struct Odds {
    const Setting* setting;
    std::vector<Value> values;
};

using Variant = std::vector<Odds>;
using Pool = std::vector<Variant>;

struct Theme {
    std::vector<Pool> pools;                     ///< a variant is drawn from each, in order
    std::vector<std::vector<const Item*>> wear;  ///< an item is drawn from each; null is none
};

Value themeValue(const toml::node& node) {
    if (const auto number = node.value<double>()) return *number;
    return node.value_or(std::string());
}

Variant variantOf(const toml::table& table) {
    Variant variant;
    for (const auto& [group, keys] : table) {
        for (const auto& [key, node] : keys.ref<toml::table>()) {
            Odds& odds = variant.emplace_back(
                Odds{&findSetting(std::string(group.str()) + '.' + std::string(key.str()))});
            if (const toml::array* values = node.as_array())
                for (const toml::node& value : *values) odds.values.push_back(themeValue(value));
            else
                odds.values.push_back(themeValue(node));
        }
    }
    return variant;
}

std::vector<Theme> readThemes() {
    const toml::table file = toml::parse(embeddedText("assets/themes.toml"));
    std::map<std::string, Pool> pools;
    for (const auto& [name, variants] : file["pool"].ref<toml::table>())
        for (const toml::node& variant : variants.ref<toml::array>())
            pools[std::string(name.str())].push_back(variantOf(variant.ref<toml::table>()));

    std::vector<Theme> themes;
    for (const toml::node& node : file["theme"].ref<toml::array>()) {
        Theme& theme = themes.emplace_back();
        const auto& table = node.ref<toml::table>();
        for (const toml::node& name : table["draw"].ref<toml::array>())
            theme.pools.push_back(pools.at(name.ref<std::string>()));
        for (const toml::node& names : table["wear"].ref<toml::array>()) {
            auto& items = theme.wear.emplace_back();
            for (const toml::node& entry : names.ref<toml::array>()) {
                const auto& name = entry.ref<std::string>();
                items.push_back(name.empty() ? nullptr : &Wardrobe::builtIn().at(name));
            }
        }
    }
    return themes;
}

/// The themes that have the most of what the scene wears.
std::vector<const Theme*> themesFor(const Scene& scene) {
    static const std::vector<Theme> kThemes = readThemes();
    std::map<std::size_t, std::vector<const Theme*>> byMatches;
    for (const Theme& theme : kThemes) {
        const auto matches = std::ranges::count_if(theme.wear, [&scene](const auto& items) {
            return std::ranges::any_of(items,
                                       [&](const Item* item) { return item && isWorn(scene, item->name); });
        });
        byMatches[std::size_t(matches)].push_back(&theme);
    }
    return byMatches.rbegin()->second;
}

void drawVariant(const Variant& variant, Draws& draws, Scene& scene) {
    for (const auto& [setting, values] : variant) {
        const bool isRange = values.size() == 2 && std::holds_alternative<double>(values[0]);
        if (!isRange) {
            set(scene, *setting, draws.oneOf(values));
            continue;
        }
        const double number = draws.between(std::get<double>(values[0]), std::get<double>(values[1]));
        set(scene, *setting, std::round(number * 100) / 100);
    }
}

const Theme& themeOf(std::uint32_t seed, const Scene& worn = {}) {
    const std::vector<const Theme*> themes = themesFor(worn);
    return *themes[seed % themes.size()];
}

Scene drawBody(const Theme& theme, Draws& draws) {
    Scene rolled;
    for (const Pool& pool : theme.pools) drawVariant(draws.oneOf(pool), draws, rolled);
    rolled.chain.links = 0;
    return rolled;
}

}  // namespace

Scene randomBareCharacter(std::uint32_t seed) {
    Draws draws(seed);
    return drawBody(themeOf(seed), draws);
}

Scene randomCharacter(std::uint32_t seed, const Scene& kept, RollLocks locks) {
    Draws draws(seed);
    const Theme& theme = locks.outfit ? themeOf(seed, kept) : themeOf(seed);
    const Scene rolled = drawBody(theme, draws);

    Scene scene = kept;
    scene.chain.links = 0;
    if (!locks.build) std::tie(scene.figure, scene.blend) = std::tie(rolled.figure, rolled.blend);
    if (!locks.colors) scene.color = rolled.color;
    if (!locks.face) scene.face = rolled.face;
    if (!locks.walk) scene.gait = rolled.gait;
    if (locks.outfit) return scene;

    const Wardrobe& wardrobe = Wardrobe::builtIn();
    for (const PartDesign& part : kept.parts) wardrobe.takeOff(scene, itemNameOf(part));
    for (const auto& items : theme.wear)
        if (const Item* item = draws.oneOf(items)) wardrobe.wear(scene, *item);
    return scene;
}

Scene surpriseCharacter(std::uint32_t seed, const Scene& kept, RollLocks locks) {
    const std::vector<const Theme*> worn = themesFor(kept);
    if (!locks.outfit && worn != themesFor({}))
        while (std::ranges::count(worn, &themeOf(seed)) > 0) seed++;
    return randomCharacter(seed, kept, locks);
}

}  // namespace fieldwalk

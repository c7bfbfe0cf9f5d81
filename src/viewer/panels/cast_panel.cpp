#include <random>

#include "fieldwalk/scene/scene_text.hpp"
#include "model/sculpt/wardrobe_commands.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void surprise(Studio& studio) {
    const Box row = takeRow(px(34));
    if (button("Surprise me", row, Emphasis::Primary)) rollCharacter(studio, std::random_device()());
    tip("A new character at every click, but for what you lock", "Undo goes back to the last one");
    drawIcon(Icon::Dice, row.center() - vec2(textSize("Surprise me", Type::Strong).x / 2 + px(16), 0), px(17),
             kOnAccentColor);
    Box locks = takeRow(px(44));
    const std::array<std::pair<const char*, bool RollLocks::*>, 5> kinds{{{"Build", &RollLocks::build},
                                                                          {"Outfit", &RollLocks::outfit},
                                                                          {"Colours", &RollLocks::colors},
                                                                          {"Face", &RollLocks::face},
                                                                          {"Walk", &RollLocks::walk}}};
    const float width = (locks.size().x + px(4)) / float(kinds.size());
    for (const auto& [label, member] : kinds) {
        bool& locked = studio.locks.*member;
        if (toolButton(std::string("lock/") + label, label, locked ? Icon::Locked : Icon::Unlocked, locked,
                       locks.cutLeft(width).cutLeft(width - px(4))))
            locked = !locked;
        tip(locked ? "Locked: the next surprise keeps this" : "Lock this to keep it in the next surprise");
    }
}

Animation portraitOf(const std::string& name) {
    Scene scene = presetScene(name);
    scene.chain.links = 0;
    scene.camera = {.yaw = -28, .pitch = 6, .zoom = 1.04f};
    // Simulating them would take longer than the picture does.
    for (PartDesign& part : scene.parts) part.swing = 0;
    return Animation(std::move(scene));
}

void drawCastPanel(Studio& studio, Thumbnails& thumbnails) {
    const auto portrait = [&thumbnails](const std::string& name, Box box, bool cutOut) {
        return thumbnails.tile({.name = "cast/" + name,
                                .label = titled(name),
                                .cutOut = cutOut,
                                .subject = [name] { return portraitOf(name); }},
                               box);
    };
    surprise(studio);
    TileGrid cast(3, 1.25f);
    for (const std::string& name : castNames()) {
        if (portrait(name, cast.next(), false)) becomeCastMember(studio, name);
        tip("Start from this character", "Undo brings yours back");
    }
    heading("Builds");
    TileGrid builds(4, 1.4f);
    for (const std::string& name : presetNames()) {
        if (portrait(name, builds.next(), true)) studio.applyPreset(name);
        tip("Take this body", "What your character wears is refitted to it");
    }
}

}  // namespace

Panel castPanel(const std::shared_ptr<Thumbnails>& thumbnails) {
    return {"Cast", Icon::Cast, "Pick someone to start from, or roll the dice.",
            [thumbnails](Studio& studio) { drawCastPanel(studio, *thumbnails); }};
}

}  // namespace fieldwalk::viewer

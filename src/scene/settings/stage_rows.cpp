#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostProps = 64, kMostPropShapes = 32;
constexpr const char* kHeights = "x height";

}  // namespace

void addStageSettings(SettingRows& rows) {
    Setting& name = rows.add({"stage.name", "Stage", "The world that the figure walks in."}, AT(stage.name));
    name.kind = Kind::Choice;
    name.choices = stageNames();
    rows.add({"crowd.count", "Crowd", "How many figures there are, the scene's own among them."},
             AT(crowd.count), {1, kMostFigures, "figures"});
    rows.add({"crowd.seed", "Crowd's seed", "Chooses the others."}, AT(crowd.seed),
             {0, 2'147'483'647, "seed"});
    rows.add({"crowd.dressed", "Dressed crowd", "Off leaves the others bare."}, AT(crowd.dressed));
    rows.add({"crowd.cast", "With the cast", "The first of the others are the named characters."},
             AT(crowd.cast));
}

SettingList sceneryList() {
    SettingRows rows;
#define SCENERY(member) AT(stage.scenery[item[0]].member)
    rows.add({"terrain", "Terrain", "The pattern of the ground."}, SCENERY(terrain),
             {"grass", "flagstones", "street"});
    rows.add({"ground", "Ground", "Colour of the grass, the stones or the pavement."}, SCENERY(ground));
    rows.add({"patch", "Patches", "A second colour, which the first varies toward."}, SCENERY(patch));
    rows.add({"path", "Path", "Colour of the track, the carpet or the road."}, SCENERY(path));
    rows.add({"path_width", "Path width", "From edge to edge; 0 for none."}, SCENERY(pathWidth),
             {0, 12, kHeights});
    rows.add({"skyline", "Skyline", "What stands on the horizon."}, SCENERY(skyline),
             {"hills", "arches", "towers"});
    rows.add({"distant", "Skyline colour", "Colour of what stands on the horizon."}, SCENERY(distant));
    rows.add({"zenith", "Sky", "Colour of the sky overhead."}, SCENERY(zenith));
    rows.add({"haze", "Haze", "Colour of the horizon, which distant things fade to."}, SCENERY(haze));
    rows.add({"clouds", "Clouds", "How much of the sky they cover."}, SCENERY(clouds), {0, 1, "share"});
    rows.add({"stars", "Stars", "Their brightness."}, SCENERY(stars), {0, 1, "share"});
    rows.add({"sight", "Sight", "From the figure to where the haze hides everything."}, SCENERY(sight),
             {4, 24, kHeights});
    rows.add({"sun", "Sun", "Colour of the light that casts shadows."}, SCENERY(sun));
    rows.add({"sun_turn", "Sun's turn", "Added to light.yaw."}, SCENERY(sunTurn), {-360, 360, "degrees"});
    rows.add({"sun_lift", "Sun's lift", "Added to light.pitch."}, SCENERY(sunLift), {-75, 75, "degrees"});
    rows.add({"fill", "Fill", "Colour of the light from the surroundings."}, SCENERY(fill));
    rows.add({"lamp", "Lamps", "Colour of the light that props give."}, SCENERY(lamp));
    rows.add({"flicker", "Flicker", "How much that light wavers."}, SCENERY(flicker), {0, 1, "share"});
#undef SCENERY
    return rows.takeList("scenery", AT(stage.scenery), 1);
}

SettingList propList() {
    SettingRows rows;
#define PROP(member) AT(stage.props[item[0]].member)
    rows.add({"name", "Name", "Unique among the scene's props."}, PROP(form.name)).required = true;
    rows.add({"at", "Position", "Of its first copy: left, up and ahead."}, PROP(at), {-8, 8, kHeights});
    rows.add({"turn", "Turn", "To the left."}, PROP(turn), {-360, 360, "degrees"});
    rows.add({"scale", "Scale", "The length that its shapes are measured in."}, PROP(scale),
             {0.01, 4, kHeights});
    rows.add({"count", "Copies", "Spaced evenly over the 8 heights after which a stage repeats."},
             PROP(count), {1, 64, "copies"});
    rows.add({"scatter", "Scatter", "The most that a copy strays from its place, by axis."}, PROP(scatter),
             {0, 8, kHeights});
    rows.add({"spin", "Spin", "The most that a copy is turned either way."}, PROP(spin), {0, 180, "degrees"});
    rows.add({"vary", "Vary", "The most that a copy's size differs."}, PROP(vary), {0, 0.9, "share"});
    rows.add({"both_sides", "Both sides", "As many again across the path, turned round and staggered."},
             PROP(bothSides));
    rows.add({"lamp", "Lamp", "Where its light comes from, measured as its shapes are."}, PROP(lamp),
             {-100, 100, "x scale"});
    rows.add({"lamp_reach", "Lamp's reach", "How far its light carries; 0 for none."}, PROP(lampReach),
             {0, 6, kHeights});
    SettingList list = rows.takeList("prop", AT(stage.props), kMostProps);
    list.lists.push_back(shapeList(PROP(form), kMostPropShapes, "x scale"));
#undef PROP
    list.check = [](const Scene& scene, ItemIndex item) {
        const PartDesign& form = scene.stage.props[item[0]].form;
        if (trimmed(form.name).empty()) throw KeyError("name", "must not be empty");
        for (std::size_t earlier = 0; earlier < item[0]; earlier++)
            if (sameName(scene.stage.props[earlier].form.name, form.name))
                throw KeyError("name", "is already the name of an earlier prop");
        if (form.shapes.empty()) throw KeyError("shape", "must hold at least one shape");
    };
    return list;
}

}  // namespace fieldwalk

#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

void addView(SettingRows& rows) {
    rows.add({"view.mode", "View", "The 3D scene, the figure as a 2D field, or one link."}, AT(view.mode),
             {"scene", "flat", "link"});
    rows.add(
        {"view.inspect", "Inspect", "Shows normals, depth, march steps or the volume that blending adds."},
        AT(view.inspect), {"off", "normals", "depth", "steps", "blend"});
    rows.add({"view.slice", "Slice", "A plane through the field, across this axis, with distance contours."},
             AT(view.slice), {"off", "x", "y", "z"});
    rows.add({"view.slice_offset", "Slice at", "The plane's distance from the middle of the figure."},
             AT(view.sliceOffset), {-0.5, 0.5, "x height"});
    rows.add({"view.skeleton", "Skeleton", "Draws the joints that the field hangs on."}, AT(view.skeleton));
    rows.add({"view.guides", "Head units", "Draws a line at each head's height."}, AT(view.guides));
    rows.add({"view.footprints", "Footprints", "Marks where the walk's feet land on the floor."},
             AT(view.footprints));
    rows.add({"view.marcher", "Marcher",
              "Marches each part inside its own outline, or the whole field at every pixel, to compare."},
             AT(view.marcher), {"parts", "plain"});
    rows.add({"link.le", "Length", "The link view: half the length of the straight sides."}, AT(link.le),
             {0, 1.2, "m"});
    rows.add({"link.r1", "Ring", "The link view: radius of the ends, to the middle of the wire."},
             AT(link.r1), {0.05, 1, "m"});
    rows.add({"link.r2", "Wire", "The link view: radius of the wire."}, AT(link.r2), {0.02, 0.5, "m"});
}

void addShading(SettingRows& rows) {
    rows.add({"shading.look", "Look", "Glossy vinyl, matte clay, or flat tones with an outline."},
             AT(shading.look), {"toy", "clay", "toon"});
    rows.add({"shading.normals", "Normals", "From the distance as a dome, or from the field's gradient."},
             AT(shading.normals), {"dome", "gradient"});
    rows.add({"shading.bevel", "Bevel", "How far inside the outline the dome keeps turning."},
             AT(shading.bevel), {0.1, 1, "x radius"});
    rows.add({"shading.rim", "Rim light", "Strength of the light just inside the outline."}, AT(shading.rim),
             {0, 3, "x"});
    rows.add({"shading.face", "Face", "Paints the face and hair on the head."}, AT(shading.face));
    rows.add({"light.yaw", "Light yaw", "Where the main light stands: 0 in front, 90 at the figure's left."},
             AT(light.yaw), {-360, 360, "degrees"});
    rows.add({"light.pitch", "Light height", "The main light's angle above the floor."}, AT(light.pitch),
             {15, 90, "degrees"});
    rows.add({"light.strength", "Key light", "Brightness of the light that casts shadows."},
             AT(light.strength), {0, 2, "x"});
    rows.add({"light.ambient", "Fill light", "Brightness of the light from the surroundings."},
             AT(light.ambient), {0, 2, "x"});
    rows.add({"light.softness", "Softness", "Size of the main light: how fast shadows blur with distance."},
             AT(light.softness), {0.1, 1, "x"});
}

void addColors(SettingRows& rows) {
    const std::array<Description, kSwatchCount> swatches{{
        {"color.head", "Head", "Colour of the head and neck."},
        {"color.torso", "Torso", "Colour of the chest, shoulders and waist."},
        {"color.hips", "Hips", "Colour of the hips."},
        {"color.arms", "Arms", "Colour of the arms."},
        {"color.hands", "Hands", "Colour of the hands."},
        {"color.legs", "Legs", "Colour of the legs."},
        {"color.feet", "Feet", "Colour of the feet."},
        {"color.iron", "Iron", "Colour of the chain's ball."},
        {"color.hair", "Hair", "Colour of the hair, brows and beard."},
        {"color.chain", "Chain", "Tint of the links' metal, and of armour and blades."},
        {"color.floor", "Floor", "Colour of the floor."},
        {"color.backdrop", "Backdrop", "Colour of the backdrop."},
        {"color.eyes", "Eyes", "Colour of the irises, in eyes that have them."},
        {"color.accent", "Accent", "The main colour of hats, capes and other things that are worn."},
        {"color.trim", "Trim", "Colour of their hems, buckles and badges, and of an animal's markings."},
        {"color.leather", "Leather", "Colour of belts, straps, packs and handles."},
    }};
    for (int i = 0; i < kSwatchCount; i++) rows.add(swatches[i], AT(color.colors[i]));
}

void addLessons(SettingRows& rows) {
    rows.add({"lesson.pipes", "Pipes for tapers",
              "A limb that keeps one radius looks like plumbing; it is the taper that makes it flesh."},
             AT(lesson.pipes));
    rows.add(
        {"lesson.global_blend", "One blend radius",
         "A blend that suits the hips swallows wrists and ankles, so each joint scales it to its own limb."},
        AT(lesson.globalBlend));
    rows.add({"lesson.facets", "Gradient facets",
              "The outline's gradient points one way across half a limb, so it shades as flat faces that "
              "meet at a ridge."},
             AT(lesson.facets));
    rows.add({"lesson.noodle_knees", "Noodle knees",
              "One unclamped sine bends the knee the wrong way for half of each stride, and the leg turns to "
              "rubber."},
             AT(lesson.noodleKnees));
    rows.add({"lesson.moonwalk", "Moonwalk",
              "When the floor does not keep pace with the stride, the planted foot skates."},
             AT(lesson.moonwalk));
    rows.add({"lesson.no_rim", "No rim",
              "Without light along its outline, a limb melts into whatever is behind it."},
             AT(lesson.noRim));
    rows.add({"lesson.wipe", "Wipe",
              "The share of the picture, from the left, that keeps the rules. For a rule of motion, each "
              "side has a whole figure."},
             AT(lesson.wipe), {0, 1, "x width"});
}

}  // namespace

void addPictureSettings(SettingRows& rows) {
    for (auto addGroup : {addView, addShading, addColors, addLessons}) addGroup(rows);
}

}  // namespace fieldwalk

#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

constexpr double kFarthest = 100;  ///< host radii

}  // namespace

SettingList shapeList(const Place<PartDesign>& part, std::size_t most, const std::string& unit) {
    SettingRows rows;
#define SHAPE(member) \
    placeOf([part](auto& scene, ItemIndex item) -> auto& { return part(scene, item).shapes[item[1]].member; })
    rows.add({"kind", "Kind", "The shape."}, SHAPE(kind), namesOf(kShapeKindNames)).required = true;
    rows.add({"op", "Op", "Adds to the solid, carves it, clips it to this shape, or paints it."}, SHAPE(op),
             namesOf(kShapeOpNames));
    rows.add({"at", "Position", "Its centre: left, up and ahead."}, SHAPE(at), {-kFarthest, kFarthest, unit});
    rows.add({"turn", "Turn", "About the part's X, then Y, then Z."}, SHAPE(turn), {-720, 720, "degrees"});
    rows.add({"size", "Size", "Three lengths, whose meaning goes by the kind."}, SHAPE(size),
             {0, kFarthest, unit})
        .required = true;
    rows.add({"round", "Round", "Edge radius of a box or cylinder, up to its least size."}, SHAPE(round),
             {0, kFarthest, unit});
    rows.add({"blend", "Blend", "The op's blend radius; for paint, the softness of its edge."}, SHAPE(blend),
             {0, 10, unit});
    rows.add({"color", "Colour", "Its own colour, one of the scene's by name, or the host's."}, SHAPE(color));
    rows.add({"material", "Material", "What it is made of."}, SHAPE(material), namesOf(kMaterialNames));
    rows.add({"hidden", "Hidden", "Leaves the shape out."}, SHAPE(hidden));
#undef SHAPE
    SettingList list = rows.takeList(
        "shape", placeOf([part](auto& scene, ItemIndex item) -> auto& { return part(scene, item).shapes; }),
        most);
    list.oneLineItems = true;
    list.check = [part](const Scene& scene, ItemIndex item) { checkShape(part(scene, item), item[1]); };
    return list;
}

SettingList partList() {
    SettingRows rows;
#define PART(member) AT(parts[item[0]].member)
    rows.add({"name", "Name", "Unique in the scene."}, PART(name)).required = true;
    rows.add({"on", "On", "Its host: a cone's name, or an earlier part's."}, PART(on)).required = true;
    rows.add({"along", "Along", "Where its origin is on a host cone, from end a to end b."}, PART(along),
             {0, 1, "x length"});
    rows.add({"merge", "Merge", "Appends its shapes to the host's own, so that they sculpt the host."},
             PART(merge));
    rows.add({"blend", "Blend", "Its blend radius with the host, when not merged."}, PART(blend),
             {0, 10, "radii"});
    rows.add({"mirror", "Mirror", "Adds a mirror image, on the other limb or across the host."},
             PART(mirror));
    rows.add({"stretch", "Stretch", "By axis: 0 follows the host's radius, and 1 its height over the floor."},
             PART(stretch), {0, 1, "share"});
    rows.add({"swing", "Swing", "How loosely it swings, when not merged; 0 is rigid."}, PART(swing),
             {0, 1, "share"});
    rows.add({"pivot", "Pivot", "The point that it swings about; zeros for where it meets its host."},
             PART(pivot), {-kFarthest, kFarthest, "radii"});
    rows.add(
        {"drape", "Drape", "Makes it a skirt or robe, which moves with the legs and keeps them covered."},
        PART(drape));
    rows.add({"hidden", "Hidden", "Leaves out the part and those on it."}, PART(hidden));
#undef PART
    SettingList list = rows.takeList("part", AT(parts), kMostParts);
    list.lists.push_back(shapeList(AT(parts[item[0]]), kMostShapes, "radii"));
    list.check = [](const Scene& scene, ItemIndex item) { checkPart(scene.parts, item[0]); };
    return list;
}

}  // namespace fieldwalk

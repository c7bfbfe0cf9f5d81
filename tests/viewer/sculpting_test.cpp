#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "model/sculpt/coats.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_drag.hpp"
#include "model/sculpt/part_edits.hpp"
#include "model/sculpt/placing.hpp"
#include "model/sculpt/wardrobe_commands.hpp"
#include "model/wording.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;

namespace {

constexpr double kMidStride = 0.3;
constexpr float kRounding = 1e-3f;  ///< metres: edits keep three decimals of a radius

/// In the bare figure's stride, since the arms otherwise make room for each edit.
Frame frameOn(const Studio& studio) {
    Frame frame = Animation(withHeads(bareScene(), studio.scene().figure.heads)).frameAt(kMidStride);
    poseCharacter(studio.animation().actor().character(), frame.joints, frame.field);
    return frame;
}

vec3 middleOfCone(const Frame& frame, std::string_view name) {
    const Cone& cone = *std::ranges::find(frame.field.cones, name, &Cone::name);
    return (cone.a + cone.b) / 2.0f;
}

/// From straight ahead of the point.
Pick pickAt(const Frame& frame, vec3 point) {
    const auto picked = pick(frame.field, point + 3.0f * kForward, -kForward);
    REQUIRE(picked);
    return picked.value_or(Pick());
}

/// Returns the shapes that were shown before the click.
std::vector<Shape> putAt(Studio& studio, vec3 point, const SculptTool& tool) {
    const Frame frame = frameOn(studio);
    const auto placing = Placing::at(studio.animation(), frame, pickAt(frame, point), tool);
    if (!placing) throw std::logic_error("nothing to put a shape on");
    REQUIRE(
        changeParts(studio, "Add", [&](Parts& parts, const Selection&) { return placing->addTo(parts); }));
    return placing->inWorld();
}

std::vector<Shape> shapesOn(const Studio& studio) {
    return selectedShapes(studio.animation(), frameOn(studio), studio.selected());
}

void takeParts(Studio& studio, const Parts& parts) {
    Scene scene = studio.scene();
    scene.parts = parts;
    REQUIRE(studio.edit(scene, "Drag"));
}

std::vector<std::string> namesIn(const Parts& parts) {
    std::vector<std::string> names;
    for (const PartDesign& part : parts) names.push_back(part.name);
    return names;
}

Scene hatted() {
    const ShapeDesign crown{.at = {0, 1, 0}, .color = Tint{Swatch::Accent}},
        dent{.op = ShapeOp::Carve, .at = {0, 1.5f, 0}};
    Scene scene = bareScene();
    scene.parts = {
        {.name = "hat/crown", .on = "head", .along = 0, .shapes = {crown, dent}},
        {.name = "stud", .on = "chest", .shapes = {{}}},
        {.name = "hat/peak", .on = "head", .along = 1, .shapes = {crown}},
        {.name = "pin", .on = "hat/crown", .shapes = {{.at = {1, 1, 0}, .color = Tint{Swatch::Trim}}}}};
    return scene;
}

}  // namespace

TEST_CASE("a shape lands where its ghost was, on any cone of any body, and does what its op says") {
    Studio studio{Animation(withHeads(bareScene(), GENERATE(3.0f, 8.0f)))};
    const auto op = GENERATE(ShapeOp::Add, ShapeOp::Carve, ShapeOp::Paint);
    const std::string cone = GENERATE("head", "forearm_r", "shin_l");
    for (const ShapeKind kind :
         {ShapeKind::Ellipsoid, ShapeKind::Box, ShapeKind::Cone, ShapeKind::Cylinder}) {
        const vec3 aim = middleOfCone(frameOn(studio), cone) + kLeft * (cone == "head" ? 0.04f : 0);
        const Pick before = pickAt(frameOn(studio), aim);
        const std::vector<Shape> ghosts = putAt(studio, aim, {.kind = kind, .op = op}),
                                 made = shapesOn(studio);
        REQUIRE(ghosts.size() == 2);
        REQUIRE(made.size() == 2);
        for (std::size_t i = 0; i < 2; i++)
            CHECK(glm::distance(ghosts[i].center, made[i].center) < kRounding);
        const float gap = distanceToSolid(
            frameOn(studio).field, op == ShapeOp::Add ? frameOn(studio).field.solidCount() - 2 : before.solid,
            before.point);
        CHECK((op == ShapeOp::Add     ? gap < -0.003f
               : op == ShapeOp::Carve ? gap > 0.003f
                                      : std::abs(gap) < 0.003f));
        CHECK(pickAt(frameOn(studio), aim).source.part == 0);
        studio.document.undo();
        CHECK(studio.selected().empty());
    }
}

TEST_CASE("a shape near the middle line goes on it alone, and one on a part joins that part") {
    Studio studio{Animation(bareScene())};
    const Transform head = frameOn(studio).field.cones[4].placed.place;
    const vec3 aim = middleOfCone(frameOn(studio), "head");
    putAt(studio, aim + kLeft * 0.004f, {.kind = ShapeKind::Ellipsoid});
    CHECK_FALSE(studio.scene().parts[0].mirror);
    CHECK(head.undo(shapesOn(studio)[0].center).x == Approx(0).margin(1e-4));
    putAt(studio, aim, {.kind = ShapeKind::Box, .op = ShapeOp::Carve});
    REQUIRE(studio.scene().parts.size() == 1);
    CHECK(titleOf(studio.scene().parts, studio.selected()) == "Carved box in Ball");
}

TEST_CASE("handles move what was grabbed as the pointer asks, in a mirror image too") {
    Dice dice(GENERATE(1, 2, 3, 4));
    Scene scene = bareScene();
    scene.parts = randomParts(dice, 12);
    Studio studio{Animation(scene)};
    for (const PartDesign& part : scene.parts) {
        studio.selection = {.part = part.name,
                            .scope = dice.below(2) == 0 ? Scope::Shape : Scope::Part,
                            .mirrored = part.mirror};
        const auto place = handlePlace(studio.animation(), frameOn(studio), studio.selected());
        if (!place) continue;
        const vec3 shift = dice.point(0.05f);
        const quat turn = glm::angleAxis(1.0f, glm::normalize(dice.point(1)));
        const std::vector<Shape> before = shapesOn(studio);
        takeParts(studio,
                  PartDrag(studio.animation(), frameOn(studio), studio.selected()).moved(shift, turn, 1.5f));
        const std::vector<Shape> after = shapesOn(studio);
        REQUIRE(after.size() == before.size());
        for (std::size_t i = 0; i < after.size(); i++) {
            if (before[i].source.part != indexOfPart(scene.parts, part.name) ||
                before[i].source.mirrored != part.mirror)
                continue;
            CAPTURE(part.name);
            const vec3 way = dice.direction();
            const float wanted = 1.5f * (reachOf(before[i], way) - glm::dot(place->origin, way));
            CHECK(reachOf(after[i], turn * way) - glm::dot(place->origin + shift, turn * way) ==
                  Approx(wanted).margin(kRounding));
        }
        studio.document.undo();
    }
}

TEST_CASE("a part slides over the surface, and onto another cone") {
    Studio studio{Animation(bareScene())};
    const Frame bare = frameOn(studio);
    putAt(studio, middleOfCone(bare, "head"), {.kind = ShapeKind::Ellipsoid});
    const PartDrag drag(studio.animation(), frameOn(studio), studio.selected());
    CHECK(drag.footing(middleOfCone(bare, "head") + 3.0f * kForward));
    CHECK_FALSE(drag.footing(middleOfCone(bare, "head") - 3.0f * kForward));
    CHECK_FALSE(drag.slid({5, 5, 5}, -kForward));
    const float radius = shapesOn(studio)[0].size.x;
    const vec3 aim = middleOfCone(bare, "shin_r");
    takeParts(studio, drag.slid(aim + 3.0f * kForward, -kForward).value_or(Parts()));
    CHECK(studio.scene().parts.at(0).on == "shin_r");
    CHECK(glm::distance(shapesOn(studio)[0].center, pickAt(bare, aim).point) < 0.003f);
    CHECK(shapesOn(studio)[0].size.x == Approx(radius).margin(kRounding));
}

TEST_CASE("an item is picked, moved and recoloured as one, and then by its shapes") {
    Studio studio{Animation(hatted())};
    const Pick onCrown{.solid = 21, .source = {0, 0}};
    studio.selection = selectionAt(studio.scene().parts, frameOn(studio).field, onCrown, {});
    CHECK(titleOf(studio.scene().parts, studio.selected()) == "Hat");
    CHECK(selectionAt(studio.scene().parts, frameOn(studio).field, onCrown, studio.selected()).scope ==
          Scope::Shape);

    const std::vector<Shape> before = shapesOn(studio);
    REQUIRE(before.size() == 4);
    takeParts(
        studio,
        PartDrag(studio.animation(), frameOn(studio), studio.selected()).moved(0.1f * kUp, kNoRotation, 1));
    for (std::size_t i = 0; i < before.size(); i++)
        CHECK(glm::distance(shapesOn(studio)[i].center, before[i].center + 0.1f * kUp) < kRounding);
    const Tint red{.srgb = {1, 0, 0}};
    const Parts painted = withTint(studio.animation(), studio.selected(), red).parts;
    CHECK(painted[2].shapes[0].color == red);
    CHECK(painted[3].shapes[0].color == Tint{Swatch::Trim});
}

TEST_CASE("a limb takes a colour and a material, and gives the material up again") {
    Studio studio{Animation(bareScene())};
    const vec3 aim = middleOfCone(frameOn(studio), "shin_r");
    const auto clicked = [&] {
        return selectionAt(studio.scene().parts, frameOn(studio).field, pickAt(frameOn(studio), aim), {});
    };
    CHECK(withTint(studio.animation(), clicked(), {Swatch::Torso}).color[Swatch::Legs] ==
          Palette()[Swatch::Torso]);
    studio.edit(withMaterial(studio.animation(), clicked(), Material::Metal), "Material");
    const Pick picked = pickAt(frameOn(studio), aim);
    CHECK(coatAt(frameOn(studio).field, picked.solid, picked.point) == Coat{{Swatch::Legs}, Material::Metal});
    CHECK(clicked().cone == "shin_r");
    CHECK(coatOf(studio.animation(), clicked()).material == Material::Metal);
    CHECK(withMaterial(studio.animation(), clicked(), Material::Vinyl) == bareScene());
}

TEST_CASE("parts are renamed, reordered and deleted with those that are on them") {
    using Names = std::vector<std::string>;
    Parts parts = hatted().parts;
    const Selection stud = selectionOfPart(parts[1]);
    reorderSelected(parts, stud, -1);
    CHECK(namesIn(parts) == Names{"stud", "hat/crown", "hat/peak", "pin"});
    reorderSelected(parts, stud, 1);
    CHECK(namesIn(parts) == Names{"hat/crown", "hat/peak", "pin", "stud"});
    CHECK_THROWS_AS(reorderSelected(parts, {.part = "hat/crown", .shape = 1}, -1), InputError);
    CHECK_THROWS_AS(renamePart(parts, stud, "PIN"), InputError);
    CHECK_THROWS_AS(renamePart(parts, stud, "head"), InputError);
    renamePart(parts, selectionOfPart(parts[0]), " cap ");
    CHECK(parts[2].on == "cap");
    // A carve with nothing left to act on goes too.
    deleteSelected(parts, {.part = "cap", .shape = 0});
    CHECK(namesIn(parts) == Names{"hat/peak", "stud"});
}

TEST_CASE("parts are copied to another cone and another scene, and other text is refused") {
    Studio from{Animation(hatted())}, to{Animation(bareScene())};
    std::string text = "a shopping list";
    from.clipboard = to.clipboard = {[&] { return text; }, [&](const std::string& copied) { text = copied; }};
    pasteSelection(to);
    CHECK(to.notices.all().at(Topic::General).text == "The clipboard holds no parts");
    from.selection = {.part = "pin"};
    copySelection(from);
    pasteSelection(to);
    to.selection = {.cone = "hand_l", .swatch = Swatch::Hands};
    pasteSelection(to);
    const Parts& parts = to.scene().parts;
    REQUIRE(parts.size() == 2);
    CHECK(parts[0].shapes == from.scene().parts[3].shapes);
    CHECK(std::tie(parts[0].on, parts[1].on, parts[1].name) == std::tuple("head", "hand_l", "pin 2"));
}

TEST_CASE("any run of list commands keeps the scene savable, and undoes to where it began") {
    Dice dice(GENERATE(1, 2, 3));
    Scene scene = hatted();
    Studio studio{Animation(scene)};
    std::string text;
    studio.clipboard = {[&] { return text; }, [&](const std::string& copied) { text = copied; }};
    const std::array<void (*)(Studio&), 9> commands{deleteSelection,
                                                    duplicateSelection,
                                                    duplicateSelection,
                                                    toggleHidden,
                                                    copySelection,
                                                    pasteSelection,
                                                    toggleMirror,
                                                    [](Studio& s) { reorderSelection(s, -1); },
                                                    [](Studio& s) { reorderSelection(s, 1); }};
    for (int i = 0; i < 120 && !studio.scene().parts.empty(); i++) {
        const PartDesign part = dice.oneOf(studio.scene().parts);
        studio.selection = {.part = part.name,
                            .shape = int(dice.below(part.shapes.size())),
                            .scope = Scope(dice.below(itemNameOf(part).empty() ? 2 : 3))};
        dice.oneOf(commands)(studio);
        for (const auto& [topic, notice] : studio.notices.all())
            CHECK_THAT(notice.text,
                       containsText("Copied") || containsText("begins with") || containsText("no parts"));
    }
    CHECK(sceneFromToml(sceneToToml(studio.scene()), "saved") == studio.scene());
    while (!studio.document.undoLabel().empty()) studio.document.undo();
    CHECK(studio.scene() == scene);
}

TEST_CASE("a shape that changes kind keeps about its height") {
    for (const ShapeKind kind : {ShapeKind::Box, ShapeKind::Cone, ShapeKind::Cylinder, ShapeKind::Link}) {
        ShapeDesign design{.size = {0.2f, 0.6f, 0.2f}};
        setKind(design, kind);
        const Shape shape{.kind = kind, .size = design.size};
        CHECK(reachOf(shape, kUp) + reachOf(shape, -kUp) == Approx(1.2).margin(0.01));
    }
}

TEST_CASE("the still pose is shown without changing the scene, and playing ends it") {
    Studio studio{Animation(hatted())};
    studio.playback.toggleStill();
    CHECK(studio.shown().frameAt(0).joints.position == studio.shown().frameAt(0.4).joints.position);
    CHECK_FALSE(studio.document.dirty());
    studio.selection = {.part = "stud"};
    deleteSelection(studio);
    CHECK(studio.shown().scene().parts == studio.scene().parts);
    studio.playback.toggle();
    CHECK(&studio.shown() == &studio.animation());
}

TEST_CASE("an item is saved, asks before it replaces another, and is imported elsewhere") {
    const ScratchFolder folder;
    Studio maker{Animation(hatted())}, other{Animation(bareScene())};
    openWardrobe(maker, folder / "mine");
    maker.selection = {.part = "stud"};
    saveItem(maker, "lucky stud", ItemKind::Other);
    const std::filesystem::path file = std::filesystem::directory_iterator(folder / "mine")->path();
    const std::string first = readFile(file, 1 << 20);
    toggleMirror(maker);
    saveItem(maker, "lucky stud", ItemKind::Other);
    CHECK(readFile(file, 1 << 20) == first);
    Action(maker.notices.all().at(Topic::General).remedy)();

    openWardrobe(other, folder / "theirs");
    other.panel = "Dress";
    takeDroppedFile(other, file);
    REQUIRE(other.scene().parts.size() == 1);
    CHECK(other.scene().parts[0].mirror);
    openWardrobe(other, folder / "theirs");
    toggleItem(other, other.wardrobe.at("lucky stud"));
    CHECK(other.scene().parts.empty());
}

TEST_CASE("messages name settings by their labels") {
    CHECK(withLabels("gait.speed is too high for gait.reach_x.", {}) ==
          findSetting("gait.speed").label + " is too high for " + findSetting("gait.reach_x").label + ".");
    CHECK(withLabels("part.stud.shape.1.size must be more", hatted()) == "Size must be more");
    CHECK(withLabels("cannot read /a/gait.speed or gait.speed.toml", {}) ==
          "cannot read /a/gait.speed or gait.speed.toml");
}

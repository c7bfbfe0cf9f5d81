#include "model/lessons/lessons.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr std::string_view kDistanceSource = "shaders/field/sdf.glsl";

Lesson smoothMinimumLesson() {
    constexpr std::string_view kFormula =
        "smin(a, b, k) = min(a, b) − h² / 4k,   where h = max(k − |a − b|, 0)";
    constexpr Excerpt kCode{kDistanceSource, "float smin(", "", "return"};
    return {
        "Smooth minimum",
        false,
        {{.title = "Two shapes",
          .text = "Each shape is a distance, a or b, that is below zero inside it. Their minimum holds both, "
                  "with a crease. The smooth minimum dips where a and b are within k of each other, and so "
                  "fills the gap.",
          .formula = kFormula,
          .diagram = Diagram::TwoShapes,
          .dials = {{"k", 0, 1.2f, 0.7f}, {"Gap", 0, 0.6f, 0.16f}},
          .code = kCode},
         {.title = "At a joint",
          .text =
              "An arm is two cones that meet at the elbow, and the same dip fills its crook. Behind the "
              "elbow a equals b, so it swells there by k / 4. The figure draws both cones back to undo that.",
          .formula = kFormula,
          .diagram = Diagram::Joint,
          .dials = {{"k", 0, 0.8f, 0.4f}, {"Bend", 60, 120, 100, 0}},
          .code = kCode},
         {.title = "On the figure",
          .text = "Every joint is one smooth minimum of a cone and its parent. Red marks where the two are "
                  "within k of each other. Drag the picture to turn it.",
          .view = "camera.yaw=-25 camera.zoom=1.1",
          .exhibits = {{"Blended", ""}, {"Where it blends", "view.inspect=blend"}},
          .dials = {{"k / radius", 0, 1.2f, 0.55f, 2, "blend.ratio"}},
          .code = {"shaders/march/plain.frag", "float pairSDF(", "", "smin("}}}};
}

Lesson rayLesson() {
    constexpr Excerpt kCode{"shaders/march/plain.frag", "nearest = wholeField(", "t += ", "t += "};
    return {"Marching a ray",
            false,
            {{.title = "One ray",
              .text = "The field tells how far the nearest surface is, but not where. A circle of that "
                      "radius is empty, so the ray can safely step to its edge and ask again. Drag to aim "
                      "it: grazing a shape is slow.",
              .diagram = Diagram::Ray,
              .dials = {{"Step", 1, 30, 3, 0}, {"Aim", -20, 25, 5, 1}},
              .code = kCode},
             {.title = "Every pixel",
              .text = "Each pixel marches one ray, and those near an outline take longest. fieldwalk starts "
                      "each ray beside one pair of cones and takes Newton's steps, so it needs far fewer.",
              .view = "view.inspect=steps camera.zoom=1.1",
              .exhibits = {{"From the eye", "view.marcher=plain"}, {"Part by part", ""}},
              .code = kCode}}};
}

Lesson linkLesson() {
    const Dial ring{"r1", 0.4f, 0.8f, 0.6f, 2, "link.r1"}, wire{"r2", 0.04f, 0.35f, 0.2f, 2, "link.r2"};
    const auto codeWith = [](std::string_view lit) {
        return Excerpt{kDistanceSource, "float linkSDF(", "", lit};
    };
    return {
        "A link from a ring",
        false,
        {{.title = "A circle",
          .text = "Measure from the middle and take away r1: that is the way to a circle, within its plane. "
                  "With the height z above the plane, Pythagoras gives the distance. Drag the point p.",
          .formula = "d = length( length(x, y) − r1,  z )",
          .diagram = Diagram::Circle,
          .view = "view.mode=link camera.zoom=1.4 link.le=0 link.r2=0.03",
          .exhibits = {{"In 3D", ""}},
          .rate = 0.5,
          .dials = {ring},
          .code = codeWith("fromMiddle - r1")},
         {.title = "A ring",
          .text = "Taking r2 from any distance grows its shape by r2 all round. The circle becomes a ring of "
                  "wire, and the contour that stood at r2 is now the surface.",
          .formula = "d = length( length(x, y) − r1,  z ) − r2",
          .diagram = Diagram::Ring,
          .view = "view.mode=link camera.zoom=1.4 link.le=0",
          .exhibits = {{"In 3D", ""}},
          .rate = 0.5,
          .dials = {ring, wire},
          .code = codeWith("- r2")},
         {.title = "Pulled apart",
          .text = "Before measuring, move the point up to le toward y = 0. The whole band between the dashes "
                  "then sees the ring's middle, so the halves part and straight wire joins them. That is "
                  "linkSDF.",
          .formula = "d = length( length(x, max(|y| − le, 0)) − r1,  z ) − r2",
          .diagram = Diagram::Link,
          .view = "view.mode=link camera.zoom=1.2",
          .exhibits = {{"In 3D", ""}},
          .rate = 0.5,
          .dials = {{"le", 0, 0.65f, 0.5f, 2, "link.le"}, ring, wire},
          .code = codeWith("- le")}}};
}

Lesson domeLesson() {
    constexpr Excerpt kCode{"shaders/march/dome.glsl", "vec3 domeNormal(", "", "return"};
    return {
        "Shade it as a dome",
        true,
        {{.title = "Across a limb",
          .text = "A flat field knows only how deep a pixel lies inside the outline. Read that depth as a "
                  "place on a dome over the limb: at the outline its normal lies flat, and over the bone it "
                  "faces the eye.",
          .formula = "e = 1 − depth / radius,   normal = ( e outward,  √(1 − e²) toward the eye )",
          .diagram = Diagram::Dome,
          .view = "view.mode=flat camera.zoom=1.15",
          .exhibits = {{"The flat view", ""}},
          .dials = {{"Across", -1, 1, 0.6f}},
          .code = kCode},
         {.title = "Dome or facets",
          .text = "The flat field's gradient points at the nearest edge, the same way across half a limb, so "
                  "it shades as flat faces that meet at a ridge. The dome turns smoothly from edge to edge.",
          .view = "view.mode=flat camera.zoom=2 camera.pan_y=-0.05 light.yaw=20 light.pitch=20 "
                  "light.ambient=0.6 light.strength=1.4",
          .exhibits = {{"From the depth", ""}, {"From the gradient", "lesson.facets=on", true}},
          .code = kCode}}};
}

Lesson rule(std::string_view title, LessonPage page) { return {title, true, {std::move(page)}}; }

std::vector<Lesson> makeLessons() {
    return {
        smoothMinimumLesson(),
        rayLesson(),
        linkLesson(),
        rule(
            "Joints first",
            {.text = "Each joint is its parent's place plus a turned offset. The field is given the finished "
                     "places and never sees an angle, so a new walk or a new build changes no shape's code.",
             .view = "camera.zoom=1.1",
             .exhibits = {{"Sixteen joints", "view.skeleton=on shading.look=clay shading.face=off"},
                          {"Cones hung on them", ""}},
             .rate = 0.5,
             .dials = {{"Heads", 3, 7, 4, 1, "figure.heads"}},
             .code = {"src/rig/skeleton.cpp", "for (int joint = 1;", "", "joints.position[joint]"}}),
        rule("Taper the limbs",
             {.text = "A limb that keeps one radius looks like plumbing. A round cone is a row of spheres "
                      "that shrink along the bone, and its distance is the distance to the nearest of them.",
              .view = "camera.yaw=-10 camera.zoom=1.15 figure.heads=6 figure.leg_ratio=0.49 "
                      "figure.thigh_radius=1.15",
              .exhibits = {{"Tapered cones", ""}, {"Pipes", "lesson.pipes=on", true}},
              .code = {kDistanceSource, "float coneProfileSDF(", "", "cone.slope"}}),
        rule("Blend by local radius",
             {.text = "A blend that suits the hips swallows the wrists and ankles. So each joint's k is a "
                      "share of the limb's radius there.",
              .view = "camera.yaw=-15 camera.zoom=1.15",
              .exhibits = {{"k from each limb", ""}, {"One k everywhere", "lesson.global_blend=on", true}},
              .dials = {{"k / radius", 0, 1.2f, 0.8f, 2, "blend.ratio"}},
              .code = {"src/field/figure.cpp", "const float relative", "const float global", "relative"}}),
        domeLesson(),
        rule("Clamp the hinges",
             {.text = "A knee folds one way only. Drive it from a plain sine and it bends backward for half "
                      "of each stride, and the leg turns to rubber. Pause, and drag through the stride.",
              .view = "camera.yaw=-90 camera.pitch=3 camera.zoom=1.1 view.skeleton=on figure.heads=5.5",
              .exhibits = {{"Clamped", ""}, {"One signed sine", "lesson.noodle_knees=on", true}},
              .rate = 0.25,
              .readout = Readout::Knee,
              .code = {"src/rig/skeleton.cpp", "float hingeFlexion(", "", "clamp("}}),
        rule("Move the floor",
             {.text = "The figure walks on the spot, so a planted foot moves backward. The floor must move "
                      "with it, one stride's length each stride, or the foot skates.",
              .view = "camera.yaw=-75 camera.pitch=22 view.footprints=on",
              .exhibits = {{"The floor keeps pace", ""},
                           {"The floor stands still", "lesson.moonwalk=on", true}},
              .rate = 0.5,
              .readout = Readout::FootSlip,
              .code = {"shaders/floor/ground.frag", "vec2 wave = ", "pool * pool);", "scrollZ"}}),
        rule("Light the rim",
             {.text = "Without light along its outline, a limb melts into whatever is behind it. The rim is "
                      "a glow that fades with the depth inside the outline.",
              .view = "camera.yaw=-70 camera.zoom=1.15 light.strength=0.35 light.ambient=0.5 "
                      "color.backdrop=#1d2230 color.floor=#2a3040",
              .exhibits = {{"With a rim", ""}, {"Without", "lesson.no_rim=on", true}},
              .dials = {{"Rim", 0, 3, 2, 1, "shading.rim"}},
              .code = {"shaders/light/lighting.glsl", "float facing = dot(normal, ray);", "vec2 ends",
                       "float depth"}}),
    };
}

}  // namespace

std::span<const Lesson> allLessons() {
    static const std::vector<Lesson> kLessons = makeLessons();
    return kLessons;
}

}  // namespace fieldwalk::viewer

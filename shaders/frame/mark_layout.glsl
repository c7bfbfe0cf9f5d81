// Flat marks over the picture, such as bones and footprints, as frame_layout.glsl says.

// A tapered stroke between two points.
struct Mark {
    vec3 a;  // view space
    float ra;
    vec3 b;
    float rb;
    vec4 color;  // sRGB and opacity
};

const int kMarkCount = 96;

UNIFORM_BLOCK(MarkBlock) { LIST(Mark, kMarkCount) marks; };

// The glow in the air around a stage's lamps, as frame_layout.glsl says.

struct Halo {
    vec3 center;  // view space
    float radius;
    vec3 color;
    float unused;
};

const int kHaloSlots = 48;

UNIFORM_BLOCK(HaloBlock) { LIST(Halo, kHaloSlots) halos; };

// Cones and links in the forms that shadows take them. C++ compiles this file too, to upload under std140.

// A cone in light space, whose +Z points at the light.
struct Caster {
    vec3 start;
    float radius;
    vec3 bone;
    float radiusChange;
};

struct LinkPlace {
    vec3 center;
    float le;
    vec3 x;
    float r1;
    vec3 y;
    float r2;
};

const float kOcclusionReach = 2.4f;      // radii from its centre, within which a ball occludes the body
const float kLeastBodyPenumbra = 0.01f;  // figure heights
const float kContactReach = 3.5f;        // radii from its centre, within which a ball occludes the floor

#include "sdf.glsl"
#include "cone_ray.glsl"
#include "dome.glsl"
#include "face.glsl"
#include "lighting.glsl"
#include "chequer.glsl"
#include "shadow.glsl"

// ---- Joints first: the field only ever sees finished positions ----

// Loops start from this, which no compiler can tell is 0. WebGL would otherwise take long to unroll them.
#define ZERO int(min(iResolution.x, 0.0))

// Where a joint or a link is.
struct Place {
    vec3 at;
    mat3 axes;
};

vec3 carry(Place place, vec3 local) { return place.at + place.axes * local; }

// A cone as it hangs on a joint. It blends with its parent alone.
struct Bone {
    int joint;
    vec3 a, b;  // the centres of its ends, from the joint
    float ra, rb;
    int parent;  // itself where there is none
    float k;     // blend radius
    vec3 paint;
    int material;
};

// The same, posed.
struct Part {
    RoundCone cone;
    int parent;
    float k;
    vec3 paint;
    int material;
};

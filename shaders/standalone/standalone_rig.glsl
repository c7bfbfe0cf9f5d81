// Joints first: the field only ever sees finished positions.

struct Place {
    vec3 at;
    mat3 axes;
};

Place placeOf(vec3 at, vec3 x, vec3 y) {
    y = normalize(y);
    x = normalize(x - y * dot(x, y));
    return Place(at, mat3(x, y, cross(x, y)));
}

vec3 carry(Place place, vec3 local) { return place.at + place.axes * local; }

// A cone, which blends with its parent by k.
struct Limb {
    RoundCone cone;
    int parent;
    float k;
    vec4 paint;
};
Limb limbs[kLimbCount];

// Hangs the cone between two balls on a joint.
Limb hang(Place joint, vec4 a, vec4 b, int parent, float k, vec4 paint) {
    RoundCone cone = makeRoundCone(a.xyz, b.xyz, a.w, b.w);
    cone.start = carry(joint, cone.start);
    cone.axis = joint.axes * cone.axis;
    return Limb(cone, parent, k, paint);
}

#ifdef CHAIN
vec3 knots[kLinkCount + 1];
LinkPlace swivel;

// The knots after the first come as steps.
void thread(vec3 x, float unit) {
    for (int i = 0; i < kLinkCount; i++) knots[i + 1] = knots[i] + unit * knots[i + 1];
    swivel.x = x;
    swivel.y = normalize(knots[1] - knots[0]);
}

// Each link runs from knot to knot, a quarter turn from the last.
LinkPlace linkAfter(LinkPlace link, int i) {
    vec3 y = normalize(knots[i + 1] - knots[i]), x = cross(link.y, link.x);
    x = normalize(x - (link.y + y) * dot(x, y) / (1.0 + dot(link.y, y)));
    return LinkPlace(0.5 * (knots[i] + knots[i + 1]), kLinkSize.x, x, kLinkSize.y, y, kLinkSize.z);
}
#endif

struct Box {
    vec3 low, high;
};

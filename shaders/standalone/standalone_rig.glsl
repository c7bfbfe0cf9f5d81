// ---- The rig ----

struct Box {
    vec3 middle, reach;
};

struct Joint {
    vec3 at;
    mat3 axes;
};

vec3 carry(Joint joint, vec3 local) { return joint.at + joint.axes * local; }

Joint place(vec3 at, vec3 y, vec3 x) {
    y = normalize(y);
    x = normalize(x - y * dot(x, y));
    return Joint(at, mat3(x, y, cross(x, y)));
}

Joint swivel(Joint parent, vec3 offset, vec3 y, vec3 x) { return place(carry(parent, offset), y, x); }
Joint hinge(Joint parent, vec3 offset, vec3 y) { return swivel(parent, offset, y, parent.axes[0]); }

struct Skin {
    vec4 bulge;  // the normal, and the radius of the curve
    vec4 paint;  // with 1 where the face is drawn
};

// A cone, which blends with its parent by k.
struct Limb {
    RoundCone cone;
    int parent;
    float k;
    vec4 paint;
};
Limb limbs[kLimbCount];

// Hangs the cone between two balls on a joint.
void hang(int i, Joint joint, vec4 a, vec4 b, int parent, float k, vec4 paint) {
    RoundCone cone = makeRoundCone(a.xyz, b.xyz, a.w, b.w);
    cone.start = carry(joint, cone.start);
    cone.axis = joint.axes * cone.axis;
    limbs[i] = Limb(cone, parent, k, paint);
}

#ifdef CHAIN
// The chain starts at its pin, and each link is a step from there.
Joint pin;
vec3 steps[kLinkCount];
#endif

// The face and hair, painted on the skull. C++ compiles this file too, under the rules of sdf.glsl.
// `at` is a unit vector from the skull's centre: +X is the figure's left, +Y up and +Z ahead. Lengths are in
// the skull's radii, and distances are below zero inside a mark. Every face runs the same code, with no
// branch. An exported shader leaves out what its face never shows: DOT_EYES, NO_BROWS and SHUT_MOUTH.
#ifndef SHARED
#define SHARED
#endif

// One face at one moment. Within an eye or a brow, +X is outward.
struct Face {
    vec4 skull;  // how far the chin hangs below it, in diameters; blush; the hair cap's radius; brow raise
    vec4 eye;    // its centre; its half width; its width over its height
    vec4 rim;    // the outline's width; the flick of lashes; squareness; how far both eyes slide left
    vec4 gleam;  // the glint's offset and radius; how narrow the pupil is
#ifndef DOT_EYES
    vec4 iris;  // its offset, to the left and up; its radius; the pupil's
    vec4 lids;  // the upper one's height and slope; the lower one's height; the bend of both
    vec4 shut;  // how shut the left and right eyes are; the height and bend of the line they shut to
#endif
#ifndef NO_BROWS
    vec4 brow;  // height over the eye; slope; bend; half thickness
#endif
    vec4 mouth;  // height; half width; slope; bend
    vec4 lips;   // how far they open up, and down; the half width of a cat's lobes; a brow's half width
#ifndef SHUT_MOUTH
    vec4 teeth;  // a pair's distance from the middle, half width and length; the depth of a whole row
#endif
    vec4 lockA, lockB;  // spheres that cut the fringe
};

// The share of a pixel that a shape covers, from the distance to it.
SHARED float coverOf(float outside, float blur) { return clamp(0.5f - outside / blur, 0.0f, 1.0f); }

// To a piece of a parabola through the origin.
SHARED float strokeDistance(vec2 p, float halfWidth, float slope, float bend) {
    float x = clamp(p.x, -halfWidth, halfWidth), rise = slope + 2.0f * bend * x;
    vec2 off = vec2(p.x - x, p.y - (slope + bend * x) * x);
    float across = off.y - rise * off.x, along = off.x + rise * off.y;
    along = along * off.x > 0.0f ? along : 0.0f;
    return sqrt((across * across + along * along) / (1.0f + rise * rise));
}

// The face is drawn as seen from the front, and slides down a long jaw. From behind, it is far away.
SHARED vec2 onFace(Face face, vec3 at) {
    return vec2(at.x, at.z > 0.0f ? (at.y + 0.75f * face.skull.x) / (1.0f + 0.3f * face.skull.x) : -9.0f);
}

SHARED float sideOf(Face face, vec2 p) { return p.x > face.rim.w ? 1.0f : -1.0f; }
SHARED float shutOf(Face face, vec2 p) { return p.x > face.rim.w ? face.shut.x : face.shut.y; }
SHARED vec2 fromEye(Face face, vec2 p) { return vec2(abs(p.x - face.rim.w), p.y) - vec2(face.eye); }

SHARED float eyeballDistance(Face face, vec2 q) {
    return length(max(abs(q * vec2(1.0f, face.eye.w)) - face.rim.z, 0.0f)) + face.rim.z - face.eye.z;
}

// To what shows between the lids, and to the outline around that.
SHARED vec2 eyeDistances(Face face, vec2 p) {
    vec2 q = fromEye(face, p);
    float radius = face.eye.z, shut = shutOf(face, p), ball = eyeballDistance(face, q);
    float squared = min(q.x * q.x, 2.0f * radius * radius), seam = face.shut.z + face.shut.w * squared;
    float upper = mix(face.lids.x + face.lids.y * q.x - face.lids.w * squared, seam, shut);
    float lower = mix(face.lids.z - 2.0f * face.lids.w * squared, seam, shut);
    float lid = max(q.y - upper, lower - q.y);
    float opening = length(max(vec2(ball, lid), 0.0f)) + min(max(ball, lid), 0.0f);

    float line = face.rim.x * clamp(0.55f + 0.7f * (q.y - min(upper, radius) + radius) / radius, 0.4f, 1.25f);
    vec2 toFlick = q - vec2(0.95f * radius, min(upper, 0.55f * radius / face.eye.w));
    float flick = strokeDistance(toFlick, 0.05f, 0.45f, 4.0f) + 0.2f * toFlick.x - face.rim.y;
    return vec2(opening, min(opening - mix(line, 0.02f, shut), flick));
}

SHARED float browDistance(Face face, vec2 p) {
    vec2 q = fromEye(face, p) - vec2(0.0f, face.brow.x + sideOf(face, p) * face.skull.w);
    return strokeDistance(q, face.lips.w, face.brow.y, face.brow.z) -
           face.brow.w * (1.0f - 1.5f * clamp(q.x, -0.2f, 0.2f));
}

SHARED vec2 fromMouth(Face face, vec2 p) {
    return vec2(abs(p.x) - face.lips.z, p.y - face.mouth.x - face.mouth.z * p.x);
}

SHARED float lipDistance(Face face, vec2 q) {
    return strokeDistance(q, face.mouth.y, 0.0f, face.mouth.w) - 0.018f;
}

// To the gap between the lips and to their outline, and the height over the line where they meet.
SHARED vec3 mouthDistances(Face face, vec2 p) {
    vec2 q = fromMouth(face, p);
    float over = q.y - face.mouth.w * q.x * q.x;
    vec2 radii = vec2(face.mouth.y, (over > 0.0f ? face.lips.x : face.lips.y) + 1e-4f);
    vec2 scaled = vec2(q.x, over) / radii;
    float reach = length(scaled) + 1e-6f;
    float gap = (reach - 1.0f) * reach / (length(scaled / radii) + 1e-6f);
    gap = max(gap, abs(q.x) - face.mouth.y);
    return vec3(gap, min(lipDistance(face, q), gap + (face.lips.y > 0.0f ? -0.016f : 1.0f)), over);
}

// A cap that reaches down to the nape, and a fringe.
SHARED float hairDistance(Face face, vec3 at) {
    float cap = length(vec3(0.55f * at.x, at.y - 0.5f, at.z + 0.75f)) - face.skull.z;
    return min(0.7f * cap, min(length(at - vec3(face.lockA)) - face.lockA.w,
                               length(at - vec3(face.lockB)) - face.lockB.w));
}

// Colours are linear. `blur` is the distance on the skull that one pixel spans.
SHARED vec3 paintFace(Face face, vec3 skin, vec3 hair, vec3 iris, vec3 at, float blur) {
    vec3 ink = vec3(0.022f, 0.014f, 0.016f), white = vec3(0.9f, 0.89f, 0.86f);
    vec2 p = onFace(face, at);

    vec2 toCheek = (vec2(abs(p.x), p.y) - vec2(face.eye) - vec2(0.22f, -0.25f)) * vec2(4.4f, 6.0f);
    float blush = max(1.0f - dot(toCheek, toCheek), 0.0f);
    skin *= 1.0f - vec3(0.0f, 0.36f, 0.3f) * (face.skull.y * blush * blush);

    vec2 q = fromEye(face, p) * vec2(sideOf(face, p), 1.0f);
#ifdef DOT_EYES
    vec2 eye = vec2(eyeballDistance(face, q));
    vec3 ball = ink;
    float open = 1.0f;
#else
    vec2 eye = eyeDistances(face, p), inIris = (q - vec2(face.iris)) * vec2(1.0f, face.eye.w);
    vec3 ball = mix(white, iris * clamp(0.85f - 6.0f * inIris.y, 0.3f, 1.3f),
                    coverOf(length(inIris) - face.iris.z, blur));
    ball = mix(ball, ink, coverOf(length(inIris * vec2(face.gleam.w, 1.0f)) - face.iris.w, blur));
    float open = 1.0f - shutOf(face, p) * shutOf(face, p);
#endif
    ball = mix(ball, vec3(1.0f), coverOf(length(q - vec2(face.gleam)) - face.gleam.z, blur));
    skin = mix(mix(skin, ink, coverOf(eye.y, blur)), ball, coverOf(eye.x, blur) * open);

#ifdef SHUT_MOUTH
    skin = mix(skin, ink, coverOf(lipDistance(face, fromMouth(face, p)), blur));
#else
    vec3 mouth = mouthDistances(face, p);
    float tongue = length(vec2(0.7f * p.x, mouth.z + 1.15f * face.lips.y)) - 0.62f * face.lips.y;
    vec3 within = mix(vec3(0.13f, 0.012f, 0.02f), vec3(0.8f, 0.17f, 0.19f), coverOf(tongue, blur));
    within = mix(within, white, coverOf(face.lips.x - face.teeth.w - mouth.z, blur));
    // A pair of teeth hangs from the upper lip, and tapers to points where the two stand apart.
    float tooth =
        max(abs(abs(p.x) - face.teeth.x) - face.teeth.y - 4.0f * face.teeth.x * (mouth.z - face.lips.x),
            max(mouth.z - face.lips.x + 0.016f, face.lips.x - face.teeth.z - mouth.z));
    skin = mix(skin, ink, coverOf(min(mouth.y, tooth - 0.008f), blur));
    skin = mix(skin, within, coverOf(mouth.x, blur) * min(40.0f * face.lips.y, 1.0f));
    skin = mix(skin, white, coverOf(tooth, blur));
#endif
#ifndef NO_BROWS
    skin = mix(skin, hair * (0.55f + 0.4f * hair), coverOf(browDistance(face, p), blur));
#endif
    return mix(skin, hair, coverOf(hairDistance(face, at), blur));
}

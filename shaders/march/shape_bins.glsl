// As shape_lists.glsl, for a sculpt whose shapes the host has sorted into squares of the picture. A square's
// texel holds its four lists, each a count of groups over a place in the table. A group takes two texels:
// four balls, and the rows of the shapes that have no say outside them. A ball is a signed byte for each axis
// and a byte for its radius. `sculpt` must be declared before this file.
#include "shape_table.glsl"

uniform usampler2D binTable;

ivec4 binLists;
float perBinRow;

ivec4 binTexel(int place) {
    vec2 texel = vec2(place & kBinTableWidth - 1, uint(place) / uint(kBinTableWidth)) + 0.5;
    return ivec4(textureLod(binTable, texel * vec2(1.0 / float(kBinTableWidth), perBinRow), 0.0));
}

void findLists() {
    perBinRow = 1.0 / float(textureSize(binTable, 0).y);
    ivec2 square = ivec2(gl_FragCoord.xy / sculpt.binSide);
    binLists = binTexel(sculpt.firstBin + square.y * sculpt.binsInRow + square.x);
}

struct Cursor {
    int place;  // of the group in hand
    int last;
    int left;    // a bit for each of its shapes that is still to be folded
    vec2 scale;  // as `Sculpt` has it
};

// A list's first group holds one shape.
Cursor startOf(int list) {
    int place = binLists[list] & (1 << kBinPlaceBits) - 1, count = binLists[list] >> kBinPlaceBits;
    return Cursor(place, place + 2 * count - 2, min(count, 1),
                  list < kParentForms ? sculpt.ballScale : sculpt.parentBallScale);
}

bool hasShape(Cursor cursor) { return cursor.left != 0; }

int rowAt(Cursor cursor) {
    ivec4 rows = binTexel(cursor.place + 1);
    ivec2 pair = (cursor.left & 3) != 0 ? rows.xy : rows.zw;
    return (cursor.left & -cursor.left & 5) != 0 ? pair.x : pair.y;
}

// Passes over shapes that are further from the beam's point than the solid is so far, or than any surface
// feels them. Their balls stand for them.
void advance(inout Cursor cursor, Beam beam, inout Probe solid) {
    cursor.left &= cursor.left - 1;
    vec3 p = beam.p / cursor.scale.x;
    float level = min(abs(solid.gauge.value), cursor.scale.y) / cursor.scale.x;
    while (cursor.left == 0 && cursor.place < cursor.last) {
        cursor.place += 2;
        ivec4 balls = binTexel(cursor.place), radii = balls & 255;
        vec4 x = p.x - vec4(balls >> 24), y = p.y - vec4(balls << 8 >> 24), z = p.z - vec4(balls << 16 >> 24);
        vec4 reach = sqrt(x * x + y * y + z * z + 1e-6);
        // A radius of 0 fills a place that has no shape, and the largest has no bound.
        vec4 clearance = mix(reach - vec4(radii), vec4(1e9), equal(radii, ivec4(0)));
        vec4 isPassed = step(level, clearance) * step(vec4(radii), vec4(254.0));
        cursor.left = int(15.5 - dot(isPassed, vec4(1.0, 2.0, 4.0, 8.0)));

        vec4 rate = (x * beam.ray.x + y * beam.ray.y + z * beam.ray.z) / reach;
        clearance = mix(vec4(1e9), clearance * cursor.scale.x, bvec4(isPassed));
        vec2 nearest = min(clearance.xy, clearance.zw);
        solid.gauge.value = min(solid.gauge.value, min(nearest.x, nearest.y));
        vec4 soon = clearance + rate * beam.ahead.x, later = clearance + rate * beam.ahead.y;
        vec4 least = min(vec4(soon.xy, later.xy), vec4(soon.zw, later.zw));
        solid.least = min(solid.least, min(least.xz, least.yw));
        if (kTestsAtFoot && (cursor.left != 0 || cursor.place == cursor.last)) break;
    }
}

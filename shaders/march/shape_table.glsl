// Shapes that are read from a table, so that one shader serves for any.
#include "frame.glsl"
#include "extra_layout.glsl"
#include "sculpt_fold.glsl"
#include "texels.glsl"

uniform sampler2D shapeTable;

vec4 shapeTexel(int shape, int texel) {
    return floatsIn(shapeTable,
                    vec2((shape & kShapesInRow - 1) * kTexelsInShape, uint(shape) / uint(kShapesInRow)) +
                        vec2(float(texel) + 0.5, 0.5));
}

vec3 paintOf(int shape) { return shapeTexel(shape, 4).rgb; }

// Only the texels that the caller uses are fetched.
TableShape tableShape(int shape) {
    vec4 center = shapeTexel(shape, 0), x = shapeTexel(shape, 2), y = shapeTexel(shape, 3);
    return TableShape(center.xyz, center.w, shapeTexel(shape, 1), x.xyz, x.w, y.xyz, y.w, paintOf(shape), 0.0,
                      shapeTexel(shape, 5));
}

mat3 axesOf(TableShape shape) { return mat3(shape.x, shape.y, cross(shape.x, shape.y)); }

Gauge gaugeOf(TableShape shape, vec3 p) {
    return turned(anyShape(int(shape.kind), (p - shape.center) * axesOf(shape), shape.size), axesOf(shape));
}

Coated withCoat(Coated solid, Spot spot, int row) {
    TableShape shape = tableShape(row);
    return foldCoat(int(shape.op), solid, Coated(gaugeOf(shape, spot.p), shape.paint, shape.finish), shape.k,
                    spot);
}

Coated coatShapes(Coated solid, Spot spot, int first, int count) {
    for (int i = first; i < first + count; i++) {
        solid = withCoat(solid, spot, i);
        if (kTestsAtFoot && i + 1 == first + count) break;
    }
    return solid;
}

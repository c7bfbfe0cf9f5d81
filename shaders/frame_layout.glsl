// What the host uploads each frame. C++ compiles this file too. To lay out the same under std140, every
// vec3 is followed by a scalar and every struct fills whole rows of four.
// View space has the eye at its origin, +X right, +Y up and +Z ahead. Light space is view space turned so
// that +Z points at the key light.
#ifndef ROW_START
#define ROW_START
#endif

struct Lens {
    vec2 cornerRay;    // x and y, at z = 1, of the ray through the tile's lower left corner
    vec2 tileSize;     // pixels: the part of the picture being drawn
    vec2 tileOrigin;   // pixels
    vec2 pictureSize;  // pixels
    vec4 floorPlane;   // dot(floorPlane, vec4(p, 1)) is the height above the floor
    float pixel;       // a pixel's width at z = 1
    float fringe;      // pixels by which solids grow, so that partly covered pixels are hit too
    float farthest;    // the distance that the depth buffer's 1 stands for
    float height;      // the figure's
    vec3 steel;        // linear colour
    float bevel;
};

// From view space. They only turn.
struct Axes {
    mat4 toWorld;
    mat4 toLight;
};

// A cone and its blend with its parent, in view space, grown by the fringe.
struct Part {
    RoundCone cone;
    ROW_START vec3 paint;  // the square root of its linear colour
    float k;
    float pixel;  // a pixel's width at the figure, in metres
    int parent;   // itself where there is none
    int material;
    int layer;  // in the flat view; negative for a cone that is not drawn
};

// The cones that can matter to a part's lighting, as sets with a bit for each.
struct Neighbours {
    int shading;  // those that can shadow or occlude it
    int kin;      // those that blend with its cone, or with that cone's parent
    vec2 unused;
};

struct Figure {
    vec3 skull;             // the ball that the face is painted on, in view space
    float overSkullRadius;  // 0 for no face
    vec3 skullLeft;
    float jaw;
    vec3 skullUp;
    int linkCount;
    vec3 skullAhead;
    int inspection;
    vec3 hair;  // linear
    float outlinePixels;
    vec3 chainShadowCorner;  // the box of light space that the chain's shadow map covers
    float chainShadowSide;
    vec3 middle;  // in view space
    float unused;
};

// Colours here are sRGB, ready for the screen.
struct Scenery {
    vec4 shaded;  // the corners of the floor that shadows can reach, along the world's X and Z from the eye
    vec3 tileX;   // dot with vec3(pixel, 1), over dot(horizon, vec3(pixel, 1)): position in pairs of tiles
    float scrollX;
    vec3 tileZ;
    float scrollZ;
    vec3 horizon;
    float overPoolSquared;  // 1 / the squared radius, in pairs of tiles, at which it has faded out
    vec3 floorColor;
    float contrast;
    vec3 backdropMiddle;
    float shadowBlur;   // a pixel's width on the floor at z = 1, allowing for foreshortening
    vec3 backdropFall;  // times the squared distance from the middle, in lengths of the longer side
    float groundLine;   // flat view: the floor's height in the tile, in pixels
    vec3 shade;         // the share of the floor's light that is left in full shadow, in linear light
    float unused;
};

// The rectangle through the field that is shown with contours, in view space.
struct Slice {
    vec3 x;  // unit
    float halfWidth;
    vec3 y;
    float halfHeight;
    vec3 middle;
    float unused;
};

// A flat mark over the picture, such as a bone or a footprint: a tapered stroke between two points.
struct Mark {
    vec3 a;  // view space
    float ra;
    vec3 b;
    float rb;
    vec4 color;  // sRGB and opacity
};

const int kNoPart = 31;
const float kOcclusionReach = 2.4f;      // radii from its centre, within which a ball occludes the body
const float kLeastBodyPenumbra = 0.01f;  // figure heights
const float kContactReach = 3.5f;        // radii from its centre, within which a ball occludes the floor
const float kSliceReach = 0.2125f;       // figure heights: the slice shows no distance beyond it
const int kMarkCount = 96;
const int kLayerCount = 6;

const int kInspectNormals = 1;
const int kInspectDepth = 2;
const int kInspectSteps = 3;
const int kInspectBlend = 4;
const int kInspectViewNormals = 5;

// What the host uploads each frame. C++ compiles this file too. To lay out the same under std140, a
// vec3 is followed by a scalar or a ROW_START, and every struct fills whole rows of four.
// View space has the eye at its origin, +X right, +Y up and +Z ahead. Light space is view space turned so
// that +Z points at the key light.
// A driver keeps a record of every element of every block that a program declares, so the long lists are in
// files of their own.
#ifndef UNIFORM_BLOCK
#define UNIFORM_BLOCK(name) layout(std140) uniform name
#define LIST(type, count) type[count]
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
struct PosedCone {
    RoundCone cone;
    ROW_START vec3 paint;  // the square root of its linear colour
    float k;
    float pixel;   // a pixel's width at the figure, in metres
    int parent;    // itself where there is none
    float face;    // 1 where the face may be painted on it
    int layer;     // in the flat view, from the back; negative for a cone that is not drawn, or is a sculpt
    float runsOn;  // 1 where it continues its parent in a straight line, and 0 round a sharp bend
};

// A sculpt is a solid with more shapes than a cone's, or one that blends with such a solid. It is marched in
// its own space and units. This is one, as one camera sees it.
struct Sculpt {
    vec4 lowerCorners;  // of its quad: two rays' x and y at z = 1
    vec4 upperCorners;
    vec3 origin;  // view space
    float scale;  // metres in its unit
    vec3 x;       // unit, in view space
    float k;
    vec3 y;
    int solid;  // its number in `neighbours`
    vec3 z;
    int formCount;  // of its shapes, up to the last that is no paint
    vec3 low;       // a box around it and its fillet
    int firstShape;
    vec3 high;
    int shapeCount;
    vec3 parentOrigin;  // the parent's space, in this one
    float parentScale;
    vec3 parentX;
    int parentFirstShape;
    vec3 parentY;
    int parentShapeCount;  // 0 where it blends with nothing
    vec3 parentZ;
    int parentFormCount;
    vec2 ballScale;  // the unit of its bins' balls, and how far from a shape a surface can feel it
    vec2 parentBallScale;
    int firstBin;  // where the square at the tile's corner would be, in the table of bins
    int binsInRow;
    float binSide;  // pixels; 0 where its shapes are not binned
    int unused;
};

struct Figure {
    vec3 chainShadowCorner;  // the box of light space that the chain's shadow map covers
    float chainShadowSide;
    vec3 middle;  // in view space
    float outlinePixels;
    int linkCount;
    int inspection;
    int hasFace;
    float packedPerMetre;
};

// The ball that the face is painted on, in view space. Colours are linear.
struct Skull {
    vec3 center;
    float overRadius;
    vec3 left;
    ROW_START vec3 up;
    ROW_START vec3 ahead;
    ROW_START vec3 hair;
    ROW_START vec3 iris;
    float unused;
};

// Sculpts have no closed forms, so their shadows come from a map and their occlusion from the picture.
struct SculptLight {
    vec3 corner;           // of the map, in light space
    float texel;           // metres
    vec2 size;             // texels
    float depth;           // texels from the corner toward the light, for the map's highest level
    float eye;             // metres from the corner to the camera that drew it
    int floorCell;         // texels a side in each cell of the blurred copy that the floor takes
    int floorReach;        // cells, in its widest blur
    float occlusionCell;   // pixels a side
    float occlusionReach;  // pixels
    int sculptedCones;     // a bit for each
    int unused;
    vec2 unusedToo;
};

// Where the shadow of a point in view space falls in the map of the extras' shade: at (u, v) / w, each row
// dotted with vec4(point, 1).
struct ShadeMap {
    vec4 u;
    vec4 v;
    vec4 w;
    float top;    // the height that the map's 1 stands for
    float texel;  // about its width, over w
    vec2 unused;
};

// Colours here are sRGB, ready for the screen.
struct Scenery {
    vec3 tileX;  // dot with vec3(pixel, 1), over dot(horizon, vec3(pixel, 1)): position in pairs of tiles
    float scrollX;
    vec3 tileZ;
    float scrollZ;
    vec3 horizon;
    float overPoolSquared;  // 1 / the squared radius, in pairs of tiles, at which it has faded out
    vec3 floorColor;
    float contrast;
    vec3 backdropMiddle;
    float shadowBlur;   // a pixel's width on the floor at z = 1, allowing for foreshortening
    vec3 backdropFall;  // times the squared distance from its centre, in pixels
    float groundLine;   // flat view: the floor's height in the tile, in pixels
    vec3 shade;         // the share of the floor's light that is left in full shadow, in linear light
    ROW_START vec2 backdropCenter;  // in the tile
    vec2 unused;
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

// Solids are numbered through `cones`, and then the parts. Any past the end share the last number but one.
const int kConeSlots = 32, kSolidSlots = 560, kLinkSolid = kSolidSlots - 1;
const int kSculptsInBatch = 72, kRectanglesInBatch = 1024;
// A sculpt's lists of shapes: those that give it form and all of them, and the same for its parent.
const int kOwnForms = 0, kOwnCoats = 1, kParentForms = 2, kParentCoats = 3;
const int kBinTableWidth = 1024, kBinPlaceBits = 20;
const int kShapesInRow = 128, kTexelsInShape = 6;  // of the table of shapes

UNIFORM_BLOCK(FrameBlock) {
    Lens lens;
    Axes axes;
    Lights studio;
    Figure figure;
    Skull skull;
    Face shownFace;
    SculptLight sculptLight;
    ShadeMap shadeMap;
    Scenery scenery;
    Air air;
    Land land;
    Slice slice;
    LIST(Caster, kConeSlots) casters;
    LIST(PosedCone, kConeSlots) cones;
    LIST(ivec4, kConeSlots) blends;
};

const float kSliceReach = 0.2125f;  // figure heights: the slice shows no distance beyond it
const int kLayerCount = 6;

const int kInspectNormals = 1;
const int kInspectDepth = 2;
const int kInspectSteps = 3;
const int kInspectBlend = 4;
const int kInspectViewNormals = 5;

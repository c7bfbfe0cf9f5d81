// What the host uploads for extras, the members of a crowd and props, as frame_layout.glsl says. Each kind
// comes in batches of one quad's worth each, in view space unless it says otherwise.

// A row of the table of shapes. Its third axis is the cross product of the other two.
struct TableShape {
    vec3 center;
    float k;
    vec4 size;  // with the radius of its edges
    vec3 x;
    float kind;
    vec3 y;
    float op;
    vec3 paint;  // linear
    float unused;
    vec4 finish;  // as `Coated` has it
};

struct ExtraCone {
    vec3 a;
    float ra;
    vec3 b;
    float rb;
    vec3 paint;   // linear
    float pixel;  // a pixel's width at the extra
    vec4 finish;
    ivec2 paints;  // the first of the table's shapes that paint it, and how many do
    int solid;
    int unused;
};

// A cone that is near enough for its blend to show.
struct ExtraPair {
    ExtraCone own;
    ExtraCone parent;
    float k;
    float runsOn;
    vec2 unused;
};

// A shape of a solid that is far enough for its blends not to show.
struct Splat {
    TableShape shape;
    vec3 low;  // a box around what its clips leave, in its own space
    int solid;
    vec3 high;
    int first;  // in the table: the shapes that clip it, then those that carve it, then those that paint it
    int cutCount;
    int count;
    ivec2 unused;
};

struct ExtraFace {
    vec4 area;  // of the tile, in pixels: two corners
    Skull ball;
    Face face;
    int solid;
    int unused;
    ivec2 unusedToo;
};

// A tapered capsule in light space, which stands for some of an extra's shapes in the map of their shade.
struct ExtraCaster {
    vec3 a;
    float ra;
    vec3 b;
    float rb;
    float squareness;  // of its ends, from 0 to 1
    float blur;        // the least width of its penumbra
    float isFigure;    // 1 for the scene's own, which shades only the extras through the map
    float contact;     // how far around it the floor is darkened; 0 where it is too high
};

// As many as fit in the largest block that every driver allows.
const int kConesInBatch = 192, kPairsInBatch = 80, kSplatsInBatch = 112, kFacesInBatch = 48,
          kCastersInBatch = 336;

// Extras take the numbers past the figure's solids, in turn.
const int kExtraSlots = 1024 - kSolidSlots;

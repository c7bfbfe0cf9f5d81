// The table that tells the lighting which cones matter to a pixel: one row of texels, of four words each. C++
// compiles this file too. A set of cones has a bit for each.

// Of a solid.
struct Neighbours {
    int shadowing;
    int occluding;
    int kin;          // of a cone: those that blend with it, or with its parent
    int parentBlend;  // its parent's k in packed lengths, times 256, and that parent
};

// Light space is cut into square columns along the light. These are the cones whose shadows, whose occlusion
// and whose fillets reach one of them.
struct Column {
    int shadowing;
    int occluding;
    int blending;
    int unused;
};

const int kColumnsInSide = 32;
const float kColumnWidth = 1280.0f;  // in packed lengths, which are from the figure's middle

// The table holds each cone's caster, with its start and radius in the words' low halves and its bone and
// change of radius in the high; then the columns, row by row; then each solid's neighbours.
const int kFirstColumn = kConeSlots, kFirstNeighbours = kFirstColumn + kColumnsInSide * kColumnsInSide;

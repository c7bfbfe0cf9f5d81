// What the host uploads for a stage, as frame_layout.glsl says. Lengths are in the stage's own unit, over the
// floor from the point under the figure. Colours are sRGB unless they are said to be linear.

// What every lit pixel takes.
struct Air {
    vec4 across;  // dot with vec4(view, 1): along the world's X
    vec4 along;   // and Z
    vec3 haze;
    float hazeStart;
    vec3 zenith;
    float overHazeDepth;
    vec3 skyline;
    float lampHeight;
    vec3 lamp;  // linear
    float overUnit;
    vec2 mapCenter;  // the point under the figure, in the map of the lamps
    float mapScale;
    float unused;
};

// What the sky and the ground take besides.
struct Land {
    vec3 rayX;  // dot with vec3(pixel, 1): the world's ray
    float halfPath;
    vec3 rayY;
    float clouds;
    vec3 rayZ;
    float stars;
    vec3 eye;
    float pixel;  // its width at the end of such a ray
    vec3 ground;
    float scrollX;  // the point under the figure, in the stage's first repeat
    vec3 patches;
    float scrollZ;
    vec3 path;
    float unused;
    vec3 daylight;  // linear, on the open floor
    float unusedToo;
    vec3 overSkyline;  // as rayY, but 0 where the ground ends in the haze
    float unusedThree;
    vec3 toSun;  // in the world
    float unusedFour;
    // The four plainest mirror images of lamps in a wet floor, one in each component.
    vec4 glintX;  // pixels
    vec4 glintY;
    vec4 overGlint;  // 1 over the radius
    vec4 glintLight;
};

const float kLampOffsetRange = 4.0f;  // the map holds the way to the lamps, up to this far
const float kBrightestLamps = 2.0f;

// The lights and materials that lighting.glsl takes. C++ compiles this file too, to upload under std140.

// Directions are in the space of the normals being lit. Colours are linear.
struct Lights {
    vec3 toLight;
    float softness;  // the tangent of the key light's angular radius
    vec3 up;
    float rim;
    vec3 key;
    float gloss;  // 0 for matte
    vec3 sky;
    float toon;  // 1 for flat tones
    vec3 ground;
    float unused;
};

const vec3 kInk = vec3(0.13f, 0.11f, 0.15f);  // sRGB, of the toon look's outline

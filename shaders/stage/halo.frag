// The glow in the air around a lamp, which blending screens over the picture.
in vec2 offset;
flat in vec3 glow;
out vec4 color;

void main() {
    float squared = dot(offset, offset), edge = max(1.0 - squared, 0.0);
    color = vec4(glow * (edge * edge / (1.0 + 9.0 * squared)), 0.0);
}

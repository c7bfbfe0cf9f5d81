// The chain's links, as frame_layout.glsl says.
const int kLinkSlots = 256;

UNIFORM_BLOCK(LinkBlock) { LIST(LinkPlace, kLinkSlots) links; };

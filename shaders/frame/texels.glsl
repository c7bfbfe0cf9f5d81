// The texel at a place that is counted in texels, or beyond an edge the nearest one. Unless the texture holds
// bytes, this costs llvmpipe half of what texelFetch does, which looks up its level anew for each pixel.

uvec4 wordsIn(usampler2D map, vec2 place) { return textureLod(map, place / vec2(textureSize(map, 0)), 0.0); }

vec4 floatsIn(sampler2D map, vec2 place) { return textureLod(map, place / vec2(textureSize(map, 0)), 0.0); }

// The texel at a place that is counted in texels, or beyond an edge the nearest one. This costs llvmpipe half
// of what texelFetch does on words, which looks up its level anew for each pixel.
uvec4 wordsIn(usampler2D map, vec2 place) { return textureLod(map, place / vec2(textureSize(map, 0)), 0.0); }

// The pixel, for the passes of screen.vert that fill the picture. llvmpipe takes longer over gl_FragCoord,
// which it turns over by a uniform.
#ifndef SOFTWARE
#define PIXEL gl_FragCoord.xy
#elif defined(VERTEX_STAGE)
noperspective out vec2 PIXEL;
#else
noperspective in vec2 PIXEL;
#endif

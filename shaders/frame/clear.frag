// Clears a cover, of which glClear could take only one rectangle at a time. With WORDS it clears depth too.
#ifdef WORDS
out uvec4 words;

void main() { words = uvec4(0u); }
#else
out vec4 color;

void main() { color = vec4(0.0); }
#endif

// The benchmark puts this in the place of block-read.glsl, for contenders that pack each block into four words:
// its column, its row, when it entered its state, and its flags (see packed-blocks.ts).

#ifdef JFSO_ATTRIBUTE
in uvec4 aBlock;
#define JFSO_WORDS aBlock
#else
uniform highp usampler2D jfso_blocks;
#define JFSO_WORDS texelFetch(jfso_blocks, texelAt(id), 0)
#endif

// One texel a place: where cell (0, 0) starts, and a cell's size, in pixels.
uniform highp sampler2D jfso_places;
uniform int jfso_nowTicks;

Placed readBlock(int id) {
  uvec4 words = JFSO_WORDS;
  vec3 place = texelFetch(jfso_places, texelAt(int(words.w >> 16)), 0).xyz;
  int flags = int(words.w & 0xffffu);
  vec2 cell = uintBitsToFloat(words.xy);
  float age = secondsBetween(int(words.z), jfso_nowTicks);
  return Placed(flags & 7, flags >> 3 & 3, flags >> 5 & 3, flags >> 7, age, cell, place.xy + (cell + 0.5) * place.z, place.z);
}

// Shared by the two vertex stages of blocks.

// One texel a block: column, row, when it entered its state, and its flags (see block-data.ts).
uniform highp usampler2D jfso_blocks;
// One texel a place: where cell (0, 0) starts, and a cell's size, in pixels. Then how far its falling
// piece has glided towards the next row.
uniform highp sampler2D jfso_places;
uniform int jfso_nowTicks;

const int FALLING = 0;

struct Placed {
  int kind;
  int label;
  int state;
  int neighbours;
  float age;
  vec2 cell;
  vec2 centrePx;
  float cellPx;
};

uvec4 blockData(int index) {
  return texelFetch(jfso_blocks, texelAt(index), 0);
}

Placed readBlock(int index) {
  uvec4 block = blockData(index);
  vec4 place = texelFetch(jfso_places, texelAt(int(block.w >> 16)), 0);
  int flags = int(block.w & 0xffffu);
  int state = flags >> 5 & 3;
  vec2 cell = uintBitsToFloat(block.xy);
  if (state == FALLING) cell.y += place.w;
  float age = secondsBetween(int(block.z), jfso_nowTicks);
  return Placed(flags & 7, flags >> 3 & 3, state, flags >> 7, age, cell, place.xy + (cell + 0.5) * place.z, place.z);
}

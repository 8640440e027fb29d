// One texel a block: column, row, when it entered its state, and its flags (see block-data.ts).
uniform highp usampler2D jfso_blocks;
// One texel a place: where cell (0, 0) starts, and a cell's size, in pixels.
uniform highp sampler2D jfso_places;
uniform vec3 jfso_colors[8];
uniform int jfso_nowTicks;
// How far the falling piece has glided towards the next row.
uniform float jfso_glideRows;

out vec2 jfso_pos;
flat out vec4 jfso_colorAndAge;
flat out vec3 jfso_cellAndPixel;
flat out int jfso_flags;

const int FALLING = 0;

// Neighbours are a 3x3 bit picture, bottom row first. These are its left, bottom, right and top.
const ivec4 SIDES = ivec4(0x049, 0x007, 0x124, 0x1c0);

// How far the quad reaches past the cell, towards this corner.
vec2 reach(vec2 corner, int neighbours) {
#ifdef JFSO_SKIP_COVERED_HALO
  ivec2 sides = ivec2(corner.x < 0.0 ? SIDES.x : SIDES.z, corner.y < 0.0 ? SIDES.y : SIDES.w);
  return iHalo * vec2(notEqual(sides & neighbours, sides));
#else
  return vec2(iHalo);
#endif
}

uvec4 blockData() {
  return texelFetch(jfso_blocks, texelAt(gl_VertexID >> 2), 0);
}

void main() {
  uvec4 block = blockData();
  vec3 place = texelFetch(jfso_places, texelAt(int(block.w >> 16)), 0).xyz;
  int flags = int(block.w & 0xffffu);
  vec2 cell = uintBitsToFloat(block.xy);
  if ((flags >> 5 & 3) == FALLING) cell.y += jfso_glideRows;

  vec2 corner = quadCorner();
  jfso_pos = corner * (0.5 + reach(corner, flags >> 7));
  jfso_colorAndAge = vec4(jfso_colors[flags & 7], secondsBetween(int(block.z), jfso_nowTicks));
  jfso_cellAndPixel = vec3(cell, 1.0 / place.z);
  jfso_flags = flags;
  gl_Position = clipPosition(place.xy + (cell + 0.5 + vec2(jfso_pos.x, -jfso_pos.y)) * place.z);
}

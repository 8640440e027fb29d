// One texel a block: column, row, when it entered its state, and its flags (see block-data.ts).
uniform highp usampler2D jfso_blocks;
// One texel a place: where cell (0, 0) starts, and a cell's size, in pixels.
uniform highp sampler2D jfso_places;
uniform vec3 jfso_colors[8];
uniform int jfso_nowTicks;
// How far the falling piece has glided towards the next row.
uniform float jfso_glideRows;
// The colour-blind palette gives each kind its own corners: bottom left, bottom right, top left, top right.
uniform vec4 jfso_corners[8];
uniform int jfso_shaped;

out vec2 jfso_pos;
// A pixel in cells, and a cell in pixels.
flat out vec2 jfso_scale;
flat out vec4 jfso_colorAndAge;
// Its column and row, the middle of its label's tile, and the most that the label may cover of a pixel.
flat out vec4 jfso_cellAndLetters;
flat out vec4 jfso_radii;
flat out ivec2 jfso_stateAndNeighbours;

const int FALLING = 0;
const float CORNER_RADIUS = 0.13;
// Letters too small to read would only wash the colour out, so they fade between these sizes of a cell.
const vec2 LETTERS_FADE_PX = vec2(2.0, 7.0);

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
  int kind = flags & 7;
  int state = flags >> 5 & 3;
  vec2 cell = uintBitsToFloat(block.xy);
  if (state == FALLING) cell.y += jfso_glideRows;
  vec2 centre = place.xy + (cell + 0.5) * place.z;

  jfso_scale = vec2(1.0 / place.z, place.z);
  jfso_colorAndAge = vec4(jfso_colors[kind], secondsBetween(int(block.z), jfso_nowTicks));
  float tile = (float(flags >> 3 & 3) + 0.5) / 3.0;
  jfso_cellAndLetters = vec4(cell, tile, smoothstep(LETTERS_FADE_PX.x, LETTERS_FADE_PX.y, place.z));
  jfso_radii = jfso_shaped != 0 ? jfso_corners[kind] : vec4(CORNER_RADIUS);
  jfso_stateAndNeighbours = ivec2(state, flags >> 7);

  vec2 corner = quadCorner();
  jfso_pos = corner * (0.5 + reach(corner, flags >> 7));
  gl_Position = clipPosition(centre + vec2(jfso_pos.x, -jfso_pos.y) * place.z);
}

uniform vec3 jfso_colors[8];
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

void main() {
  Placed block = readBlock(gl_VertexID >> 2);
  jfso_scale = vec2(1.0 / block.cellPx, block.cellPx);
  jfso_colorAndAge = vec4(jfso_colors[block.kind], block.age);
  float tile = (float(block.label) + 0.5) / 3.0;
  jfso_cellAndLetters = vec4(block.cell, tile, smoothstep(LETTERS_FADE_PX.x, LETTERS_FADE_PX.y, block.cellPx));
  jfso_radii = jfso_shaped != 0 ? jfso_corners[block.kind] : vec4(CORNER_RADIUS);
  jfso_stateAndNeighbours = ivec2(block.state, block.neighbours);

  vec2 corner = quadCorner();
  jfso_pos = corner * (0.5 + reach(corner, block.neighbours));
  gl_Position = clipPosition(block.centrePx + vec2(jfso_pos.x, -jfso_pos.y) * block.cellPx);
}

uniform vec3 jfso_colors[8];
// Each kind's radii: bottom left, bottom right, top left, top right.
uniform vec4 jfso_corners[8];

out vec2 jfso_pos;
// A pixel in cells, and a cell in pixels.
flat out vec2 jfso_scale;
flat out vec4 jfso_colorAndAge;
// Its column and row, the middle of its label's tile, and the most that the label may cover of a pixel.
flat out vec4 jfso_cellAndLetters;
flat out vec4 jfso_radii;
// Its state, or -1 if it is baked; its neighbours; and the way from a pixel to its texel of the sheet.
flat out ivec4 jfso_facts;
#ifdef JFSO_KIND
flat out int jfso_kind;
#endif

// The sheet's cell, or 0 if nothing is baked, and its tile. Then by state, the age at which a block has settled.
uniform vec2 jfso_tilePx;
uniform vec4 jfso_settleSeconds;
const float SHEET_ROWS = 4.0;
#ifdef JFSO_COPY
uniform mediump sampler2D jfso_sheet;
out vec2 jfso_sheetUv;
#endif

// Letters too small to read would only wash the colour out, so they fade between these sizes of a cell.
const vec2 LETTERS_FADE_PX = vec2(2.0, 7.0);

// Neighbours are a 3x3 bit picture, bottom row first.
const ivec2 LEFT_AND_BOTTOM = ivec2(0x049, 0x007);

// How far the quad reaches past the cell, towards this corner.
vec2 reach(vec2 corner, int neighbours) {
  // From the left and the bottom to this corner's sides.
  ivec2 shift = ivec2(corner + 1.0) * ivec2(1, 3);
#ifdef JFSO_JOINS
  // Past a side on which the piece goes on, the next block shades every pixel.
  ivec2 beside = ivec2(0x008, 0x002) << shift;
  return mix(vec2(iHalo), vec2(jfso_scale.x), notEqual(beside & neighbours, ivec2(0)));
#elif defined(JFSO_SKIP_COVERED_HALO)
  ivec2 sides = LEFT_AND_BOTTOM << shift;
  return iHalo * vec2(notEqual(sides & neighbours, sides));
#else
  return vec2(iHalo);
#endif
}

void main() {
  Placed block = readBlock(gl_VertexID >> 2);
  jfso_scale = vec2(1.0 / block.cellPx, block.cellPx);
  jfso_colorAndAge = vec4(jfso_colors[block.kind], block.age);
#ifdef JFSO_KIND
  jfso_kind = block.kind;
#endif
  float tile = (float(block.label) + 0.5) / 3.0;
  jfso_cellAndLetters = vec4(block.cell, tile, smoothstep(LETTERS_FADE_PX.x, LETTERS_FADE_PX.y, block.cellPx));
  jfso_radii = jfso_corners[block.kind];

  // A copy is exact only at the sheet's size, and on whole pixels.
  vec2 tileCentrePx = (vec2(sheetColumn(block), block.state) + 0.5) * jfso_tilePx.y;
  vec2 toTile = tileCentrePx - block.centrePx;
  bool isWhole = all(lessThan(abs(toTile - round(toTile)), vec2(0.004)));
  float settleSeconds = dot(jfso_settleSeconds, vec4(equal(ivec4(block.state), ivec4(0, 1, 2, 3))));
  bool isBaked = all(bvec3(block.cellPx == jfso_tilePx.x, block.age >= settleSeconds, isWhole));
  // Both gl_FragCoord and the sheet count rows from the bottom.
  toTile.y = SHEET_ROWS * jfso_tilePx.y - iResolution.y - toTile.y;
  jfso_facts = ivec4(block.state | -int(isBaked), block.neighbours, round(toTile));

  vec2 corner = quadCorner();
  jfso_pos = corner * (0.5 + reach(corner, block.neighbours));
  gl_Position = clipPosition(block.centrePx + vec2(jfso_pos.x, -jfso_pos.y) * block.cellPx);
#ifdef JFSO_COPY
  vec2 fragCoord = (gl_Position.xy * 0.5 + 0.5) * iResolution.xy;
  jfso_sheetUv = (fragCoord + round(toTile)) / vec2(textureSize(jfso_sheet, 0));
#endif
}

// A small block is one point, which shows a tile of the sheet. See points.ts for the constants.

flat out vec2 tileCorner;
flat out int neighbours;

void main() {
  Placed block = readBlock(gl_VertexID);
  float ageStep = floor(min(block.age * AGE_STEPS_PER_SECOND + 0.5, AGE_STEPS - 1.0));
  vec2 tile = vec2(sheetColumn(block), float(block.state) * AGE_STEPS + ageStep);
  // The sheet was drawn as the canvas is, so its top row is the texture's last.
  tileCorner = vec2(tile.x, SHEET_TILES.y - tile.y) / SHEET_TILES;
  neighbours = block.neighbours;

  // On whole pixels, each pixel is one texel.
  gl_Position = clipPosition(floor(block.centrePx - TILE_PX * 0.5 + 0.5) + TILE_PX * 0.5);
  gl_PointSize = TILE_PX;
}

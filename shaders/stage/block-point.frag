uniform mediump sampler2D jfso_sheet;

flat in vec2 tileCorner;
flat in int neighbours;
out vec4 color;

void main() {
  color = texture(jfso_sheet, tileCorner + gl_PointCoord * (vec2(1.0, -1.0) / SHEET_TILES));
#ifdef JFSO_SKIP_COVERED_HALO
  vec2 pos = (gl_PointCoord - 0.5) * (vec2(TILE_PX, -TILE_PX) / CELL_PX);
  color = mix(color, vec4(0.0), bvec4(jfso_isCovered(pos, neighbours)));
#endif
}

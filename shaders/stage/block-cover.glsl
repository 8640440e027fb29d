// Whether a neighbour lies at `pos`. Its round corners leave the tips of its cell bare.
bool jfso_isCovered(vec2 pos, int neighbours) {
  // A pixel right on the border of two cells belongs to just one of them.
  int cols = pos.x < -0.5 ? 0x049 : pos.x < 0.5 ? 0x092 : 0x124;
  int rows = pos.y < -0.5 ? 0x007 : pos.y < 0.5 ? 0x038 : 0x1c0;
  vec2 away = abs(pos);
  vec2 fromCentre = min(away, abs(1.0 - away));
  return all(bvec2((neighbours & cols & rows) != 0, fromCentre.x + fromCentre.y < 0.87));
}

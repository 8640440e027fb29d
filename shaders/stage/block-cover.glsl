// Whether a neighbour lies at `pos`. Its round corners leave the tips of its cell bare.
bool jfso_isCovered(vec2 pos, int neighbours) {
  vec2 away = abs(pos);
  int cols = away.x < 0.5 ? 0x092 : pos.x < 0.0 ? 0x049 : 0x124;
  int rows = away.y < 0.5 ? 0x038 : pos.y < 0.0 ? 0x007 : 0x1c0;
  vec2 fromCentre = min(away, abs(1.0 - away));
  return all(bvec2((neighbours & cols & rows) != 0, fromCentre.x + fromCentre.y < 0.87));
}

// Only for a shader that reads b.pieceEdge. Its `joins` are the neighbours that are of a block's own piece.

// Whether the piece goes on sideways, up or down, and diagonally, towards a corner.
bvec3 jfso_joinsTowards(vec2 corner, int joins) {
  ivec2 at = ivec2(corner) + 1;
  return notEqual(ivec3(joins) >> ivec3(3 + at.x, at.y * 3 + 1, at.y * 3 + at.x) & 1, ivec3(0));
}

vec2 jfso_cornerOf(vec2 pos) {
  return step(0.0, pos) * 2.0 - 1.0;
}

// Distance to the quarter of the plane where both of `past` are negative, with a round corner.
float jfso_toQuarter(vec2 past, float radius) {
  past += radius;
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// Distance to the part of the piece's outline that lies towards one corner of the block.
float jfso_edgeTowards(vec2 corner, vec2 pos, int joins, float radius) {
  const float HALF = 0.47, INNER_RADIUS = 0.06;
  bvec3 goesOn = jfso_joinsTowards(corner, joins);
  vec2 p = pos * corner;
  if (!goesOn.x && !goesOn.y) return jfso_toQuarter(p - HALF, radius);
  if (all(goesOn)) return -1.0;
  if (goesOn.x != goesOn.y && !goesOn.z) return (goesOn.x ? p.y : p.x) - HALF;
  // The outline turns inwards here, around the one empty cell of the four.
  return -jfso_toQuarter(mix(p - (1.0 - HALF), HALF - p, goesOn.yx), INNER_RADIUS);
}

float jfso_pieceEdge(vec2 pos, int joins, float radius) {
  vec2 corner = jfso_cornerOf(pos);
  float edge = jfso_edgeTowards(corner, pos, joins, radius);
  if (!all(jfso_joinsTowards(corner, joins).xy)) return edge;
  // Deep in the piece, the nearest outline may lie any way.
  edge = max(edge, jfso_edgeTowards(-corner, pos, joins, radius));
  edge = max(edge, jfso_edgeTowards(corner * vec2(1.0, -1.0), pos, joins, radius));
  return max(edge, jfso_edgeTowards(corner * vec2(-1.0, 1.0), pos, joins, radius));
}

// Whether another block of the piece is nearer, and so shades this pixel. Halos would add up at the joins otherwise.
bool jfso_isNearerToJoin(vec2 pos, float pixel, int joins) {
  // Off its centre, no pixel is equally near to two.
  pos += vec2(0.13, 0.05) * pixel;
  vec2 p = abs(pos);
  bvec3 isPast = greaterThan(vec3(p, p.x + p.y), vec3(0.5, 0.5, 1.0));
  return any(bvec3(vec3(isPast) * vec3(jfso_joinsTowards(jfso_cornerOf(pos), joins))));
}

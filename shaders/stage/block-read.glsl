// Shared by the two vertex stages of blocks. It reads the engine's component stores as they are, by entity id:
// as attributes for points, and from textures for quads.
// It has no branch: software GL compiles it again with each key in the lab, and takes far longer over those.

#ifdef JFSO_POINTS
in float jfso_cols, jfso_rows;
in int jfso_sinceMs;
in uint jfso_kinds, jfso_roles, jfso_positions, jfso_labels, jfso_neighbours;
#define JFSO_READ(store) store
#else
uniform highp sampler2D jfso_cols, jfso_rows;
uniform highp isampler2D jfso_sinceMs;
uniform highp usampler2D jfso_kinds, jfso_roles, jfso_positions, jfso_labels, jfso_neighbours;
#define JFSO_READ(store) texelFetch(store, at, 0).x
#endif

// Of each board: how many ids, how many places, and whether its blocks have neighbours.
uniform ivec3 jfso_slices;
// One texel a place: where cell (0, 0) starts and a cell's size, in pixels, and the stage's ticks at its board's time 0.
uniform highp usampler2D jfso_places;
uniform int jfso_nowTicks;
// By board: how far its falling piece has glided towards the next row, and a bit if its hold is used.
uniform float jfso_glideRows[MAX_WELLS];
uniform int jfso_usedHolds;

const int ROLE_QUEUED = 1, ROLE_HELD = 2, ROLE_FALLING = 3;
// Two bits a role: queued and held are PREVIEW (3), then FALLING (0), LOCKED (1), and the rest are GHOST (2).
const int STATE_BY_ROLE = 3 << 2 | 3 << 4 | 0 << 6 | 1 << 8 | 2 << 10 | 2 << 12 | 2 << 14;
const int TICKS_PER_MS = 10;

Placed readBlock(int id) {
  int board = int((float(id) + 0.5) / float(jfso_slices.x));
  ivec2 at = texelAt(id);
  int role = int(JFSO_READ(jfso_roles));
  int isHeld = int(role == ROLE_HELD);
  // A hold that is used is GHOST.
  int state = (STATE_BY_ROLE >> 2 * role & 3) - (jfso_usedHolds >> min(board, MAX_WELLS) & isHeld);

  int box = isHeld + int(role == ROLE_QUEUED) * (2 + int(JFSO_READ(jfso_positions)));
  uvec4 texel = texelFetch(jfso_places, texelAt(board * jfso_slices.y + min(box, jfso_slices.y - 1)), 0);
  vec3 place = uintBitsToFloat(texel.xyz);
  vec2 cell = vec2(JFSO_READ(jfso_cols), JFSO_READ(jfso_rows));
#ifndef JFSO_POINTS
  cell.y += jfso_glideRows[board & MAX_WELLS - 1] * float(all(bvec2(role == ROLE_FALLING, board < MAX_WELLS)));
#endif

  float age = secondsBetween(JFSO_READ(jfso_sinceMs) * TICKS_PER_MS + int(texel.w), jfso_nowTicks);
  int neighbours = 0;
#if defined(JFSO_SKIP_COVERED_HALO) || defined(JFSO_JOINS)
  neighbours = int(JFSO_READ(jfso_neighbours)) * jfso_slices.z;
#endif
  int kind = int(JFSO_READ(jfso_kinds));
  return Placed(kind, int(JFSO_READ(jfso_labels)), state, neighbours, age, cell, place.xy + (cell + 0.5) * place.z, place.z);
}

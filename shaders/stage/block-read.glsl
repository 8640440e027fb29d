// Shared by the two vertex stages of blocks. It reads the engine's component stores as they are, by entity id:
// as attributes for points, and from textures for quads.

#ifdef JFSO_POINTS
in float jfso_cols, jfso_rows;
in int jfso_sinceMs;
in uint jfso_kinds, jfso_roles, jfso_positions, jfso_labels, jfso_neighbours;
#define JFSO_READ(store) store
#else
uniform highp sampler2D jfso_cols, jfso_rows;
uniform highp isampler2D jfso_sinceMs;
uniform highp usampler2D jfso_kinds, jfso_roles, jfso_positions, jfso_labels, jfso_neighbours;
#define JFSO_READ(store) texelFetch(store, texelAt(id), 0).x
#endif

// Of each board: how many ids, how many places, and whether its blocks have neighbours.
uniform ivec3 jfso_slices;
// One texel a place: where cell (0, 0) starts and a cell's size, in pixels, and the stage's ticks at its board's time 0.
uniform highp usampler2D jfso_places;
uniform int jfso_nowTicks;
// By board: how far its falling piece has glided towards the next row, and a bit if its hold is used.
uniform float jfso_glideRows[MAX_WELLS];
uniform int jfso_usedHolds;

// The engine's roles, and the states that a shader sees.
const int ROLE_QUEUED = 1, ROLE_HELD = 2, ROLE_FALLING = 3, ROLE_LOCKED = 4;
const int FALLING = 0, LOCKED = 1, GHOST = 2, PREVIEW = 3;
const int TICKS_PER_MS = 10;

Placed readBlock(int id) {
  int board = int((float(id) + 0.5) / float(jfso_slices.x));
  int role = int(JFSO_READ(jfso_roles));
  int state = role == ROLE_FALLING ? FALLING : role == ROLE_LOCKED ? LOCKED : role <= ROLE_HELD ? PREVIEW : GHOST;
  if (role == ROLE_HELD && (jfso_usedHolds >> min(board, MAX_WELLS) & 1) != 0) state = GHOST;

  int box = role == ROLE_HELD ? 1 : role == ROLE_QUEUED ? 2 + int(JFSO_READ(jfso_positions)) : 0;
  uvec4 texel = texelFetch(jfso_places, texelAt(board * jfso_slices.y + min(box, jfso_slices.y - 1)), 0);
  vec3 place = uintBitsToFloat(texel.xyz);
  vec2 cell = vec2(JFSO_READ(jfso_cols), JFSO_READ(jfso_rows));
#ifndef JFSO_POINTS
  if (state == FALLING && board < MAX_WELLS) cell.y += jfso_glideRows[board];
#endif

  float age = secondsBetween(JFSO_READ(jfso_sinceMs) * TICKS_PER_MS + int(texel.w), jfso_nowTicks);
  int neighbours = 0;
#if defined(JFSO_SKIP_COVERED_HALO) || defined(JFSO_JOINS)
  neighbours = int(JFSO_READ(jfso_neighbours)) * jfso_slices.z;
#endif
  int kind = int(JFSO_READ(jfso_kinds));
  return Placed(kind, int(JFSO_READ(jfso_labels)), state, neighbours, age, cell, place.xy + (cell + 0.5) * place.z, place.z);
}

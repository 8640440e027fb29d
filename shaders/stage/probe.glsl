// Wraps the host's main(), so that one program both draws and is probed. The probe shades a grid of 2x2 squares
// that stands for the whole picture, and each pixel reports on its loops (see probe.ts).

#undef main
#undef gl_FragCoord

// The first pixel of this square, and its neighbour at `parity`, are this share of the way across the picture.
vec2 jfso_share;
vec2 jfso_parity;

#ifdef JFSO_BLOCK
#undef shade
vec4 shade(Block b);

vec4 jfso_shade(Block b) {
  if (jfso_probeMode != JFSO_DRAW) {
    // The number of this square chooses the block that it lies in.
    ivec2 square = ivec2(jfso_share * 4093.0);
    int pick = (square.x * 7919 + square.y * 104729) % 8191;
    b.pixel = 24.0 / iResolution.y;
    b.pos = (jfso_share * 2.0 - 1.0) * (0.5 + iHalo) + jfso_parity * b.pixel;
    b.edge = max(abs(b.pos.x), abs(b.pos.y)) - 0.47;
    b.color = vec3(pick >> 2 & 1, pick >> 3 & 1, pick % 3 == 0) * 0.9 + 0.1;
    b.labelEdge = min(abs(length(b.pos) - 0.15) - 0.04, 0.35);
    b.label = clamp(0.5 - b.labelEdge / b.pixel, 0.0, 1.0);
    b.state = pick & 3;
    // Half of the blocks are new. The others may be as old as the game.
    b.age = float(pick % 7) / 6.0 * (pick % 13 < 7 ? float(pick % 5) : iTime);
    b.cell = vec2(pick / 4 % 10, pick / 40 % 20);
    b.kind = pick >> 4 & 7;
    b.pieceEdge = b.edge;
  }
  return shade(b);
}
#endif

// Spends all the work that is allowed, which shows how fast this machine is.
void jfso_spendWork() {
  const int SIZE = 24;
  ivec2 run = ivec2(0, SIZE);
  for (float x = gl_FragCoord.x; jfso_turn(x != 0.0, run, 0); ) x = sin(x) + 2.0;
}

// Mesa ends every loop early once a pixel has had 65,535 turns, and so would pass an endless one as done.
bool jfso_areLoopsCut(int limit) {
  int reached = 1;
  while (reached < limit) reached *= 4;
  return reached < limit;
}

// The line to blame in red and green, whose top bit is whether a loop is endless. The logarithm of the work in blue.
vec4 jfso_report(int limit) {
  // Mesa counts the turns of several pixels together, so one that ran no loop is not to blame.
  bool isEndless = (jfso_areLoopsCut(limit) && jfso_turns > 0) || jfso_turns > JFSO_MAX_TURNS;
  int line = jfso_isStuck || isEndless ? clamp(jfso_longestLine, 1, 0x7fff) : 0;
  if (jfso_probeMode == JFSO_FIND_STUCK && line == 0) discard;
  float work = ceil(log2(float(limit - jfso_workLeft + 1)) * JFSO_STEPS_PER_DOUBLING);
  return vec4(line & 255, line >> 8 | int(isEndless) << 7, work, 0.0) / 255.0;
}

void main() {
  int limit = jfso_workLimit > 0.0 ? int(jfso_workLimit) : JFSO_MAX_WORK;
  jfso_workLeft = limit;
  jfso_fragCoord = gl_FragCoord;
  if (jfso_probeMode != JFSO_DRAW) {
    vec2 square = floor(gl_FragCoord.xy / 2.0);
    jfso_parity = floor(gl_FragCoord.xy) - square * 2.0;
    jfso_share = (square + vec2(jfso_probeX, jfso_probeY)) / jfso_probeSquares;
    jfso_fragCoord.xy = floor(jfso_share * iResolution.xy / 2.0) * 2.0 + jfso_parity + 0.5;
    if (jfso_probeMode == JFSO_SPEND_WORK) jfso_spendWork();
  }
  jfso_hostMain();
  if (jfso_probeMode == JFSO_DRAW) return;
  // The colour is used, so that the compiler cannot leave out the work that is being timed.
  jfso_color = jfso_report(limit) + vec4(greaterThan(jfso_color, vec4(0.5))) * 1e-4;
}

#define gl_FragCoord jfso_fragCoord

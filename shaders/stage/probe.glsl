// Runs a shader on a few pixels that stand for the whole picture. A pixel whose loops did not end
// gives the line to blame in red and green (see probe.ts).

uniform int jfso_side;
uniform int jfso_turnLimit;
// Stands for gl_FragCoord.
vec4 jfso_fragCoord;
out vec4 jfso_result;

// Gives the line of the stuck loop, or 0.
int jfso_stuckLine(bool isCut);

// Mesa ends every loop early once a pixel has had 65,535 turns, and so would pass an endless one as done.
bool jfso_areLoopsCut() {
  int reached = 1;
  while (reached < jfso_turnLimit) reached *= 16;
  return reached < jfso_turnLimit;
}

#ifdef JFSO_BLOCK
vec4 shade(Block b);

vec4 jfso_sample(vec2 share) {
  // Four neighbouring pixels share their fields, as they do in a real block.
  ivec2 square = ivec2(gl_FragCoord.xy) / 2;
  int pick = square.x + square.y * 7;
  Block b;
  b.pos = (share * 2.0 - 1.0) * (0.5 + iHalo);
  b.edge = max(abs(b.pos.x), abs(b.pos.y)) - 0.47;
  b.pixel = 24.0 / iResolution.y;
  b.color = vec3(pick >> 2 & 1, pick >> 3 & 1, pick % 3 == 0) * 0.9 + 0.1;
  b.labelEdge = min(abs(length(b.pos) - 0.15) - 0.04, 0.35);
  b.label = clamp(0.5 - b.labelEdge / b.pixel, 0.0, 1.0);
  b.state = pick & 3;
  b.age = float(pick % 5 * (pick % 7)) * 0.4;
  b.cell = vec2(pick % 10, pick / 3 % 20);
  return shade(b);
}
#else
void jfso_image(inout vec4 color, vec2 fragCoord);

vec4 jfso_sample(vec2 share) {
  vec4 color = vec4(0.0);
  jfso_image(color, jfso_fragCoord.xy);
  return color;
}
#endif

void main() {
  vec2 share = gl_FragCoord.xy / float(jfso_side);
  jfso_fragCoord = vec4(floor(share * iResolution.xy) + 0.5, 0.5, 1.0);
  vec4 color = jfso_sample(share);
  int line = jfso_stuckLine(jfso_areLoopsCut());
  // The colour is used, so that the compiler cannot leave out the work that is being timed.
  jfso_result = vec4(vec2(line & 255, line >> 8) / 255.0, dot(color, vec4(0.25)), 1.0);
}

#define gl_FragCoord jfso_fragCoord

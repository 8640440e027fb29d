// Stands before every block shader: it fills in a Block, and calls the shader's shade().
// Its own names start with jfso_, so that they cannot clash with the shader's.

const int FALLING = 0;
const int LOCKED = 1;
const int GHOST = 2;
const int PREVIEW = 3;

struct Block {
  vec2 pos;
  float edge;
  float pixel;
  vec3 color;
  float label;
  float labelEdge;
  int state;
  float age;
  vec2 cell;
};

vec4 shade(Block b);

uniform mediump sampler2D jfso_atlas;
// The colour-blind palette gives each kind its own corners: bottom left, bottom right, top left, top right.
uniform vec4 jfso_corners[8];
uniform int jfso_shaped;

in vec2 jfso_pos;
flat in vec4 jfso_colorAndAge;
flat in vec3 jfso_cellAndPixel;
flat in int jfso_flags;
out vec4 jfso_color;

const float jfso_HALF_SIZE = 0.47;
const float jfso_CORNER_RADIUS = 0.13;

float jfso_edge() {
  float radius = jfso_CORNER_RADIUS;
  if (jfso_shaped != 0) {
    vec4 corners = jfso_corners[jfso_flags & 7];
    vec2 pair = jfso_pos.y < 0.0 ? corners.xy : corners.zw;
    radius = jfso_pos.x < 0.0 ? pair.x : pair.y;
  }
  vec2 past = abs(jfso_pos) - (jfso_HALF_SIZE - radius);
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// The atlas has three tiles in a row: JF, So and a blank. Each holds the distance to its letters.
float jfso_labelEdge() {
  vec2 inTile = clamp(jfso_pos, -0.49, 0.49) + 0.5;
  vec2 uv = vec2((inTile.x + float(jfso_flags >> 3 & 3)) / 3.0, inTile.y);
  return mix(JFSO_ATLAS_NEAR, JFSO_ATLAS_FAR, textureLod(jfso_atlas, uv, 0.0).r);
}

void main() {
  Block b;
  b.pos = jfso_pos;
  b.edge = jfso_edge();
  b.pixel = jfso_cellAndPixel.z;
  b.color = jfso_colorAndAge.rgb;
  b.labelEdge = jfso_labelEdge();
  b.label = clamp(0.5 - b.labelEdge / b.pixel, 0.0, 1.0);
  b.state = jfso_flags >> 5 & 3;
  b.age = jfso_colorAndAge.a;
  b.cell = jfso_cellAndPixel.xy;
  jfso_color = shade(b);

#ifdef JFSO_SKIP_COVERED_HALO
  // The quad can only drop a whole side. This drops what else lies on a neighbour, but for the
  // tips of its cell, which its round corners leave bare.
  vec2 third = step(-0.5, jfso_pos) + step(0.5, jfso_pos);
  vec2 fromCentre = abs(jfso_pos + 1.0 - third);
  bool isTaken = (jfso_flags >> (7 + int(third.y * 3.0 + third.x)) & 1) != 0;
  if (isTaken && fromCentre.x + fromCentre.y < 0.87) jfso_color = vec4(0.0);
#endif
}

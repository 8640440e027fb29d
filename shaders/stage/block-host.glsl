// Stands before every block shader: it fills in a Block, and calls the shader's shade().
// Its own names start with jfso_, so that they cannot clash with the shader's.

const int FALLING = 0;
const int LOCKED = 1;
const int GHOST = 2;
const int PREVIEW = 3;

// Some Adreno drivers lower a field that states no precision, whatever the default is.
struct Block {
  highp vec2 pos;
  highp float edge;
  highp float pixel;
  highp vec3 color;
  highp float label;
  highp float labelEdge;
  highp int state;
  highp float age;
  highp vec2 cell;
};

vec4 shade(Block b);

uniform mediump sampler2D jfso_atlas;
uniform mediump sampler2D jfso_sheet;

// Software GL runs both arms of every branch, and pays for each read of a uniform. So the vertex stage
// works out all that is the same over a block: see block.vert for what these hold.
in vec2 jfso_pos;
flat in vec2 jfso_scale;
flat in vec4 jfso_colorAndAge;
flat in vec4 jfso_cellAndLetters;
flat in vec4 jfso_radii;
flat in ivec4 jfso_facts;
out vec4 jfso_color;

const float jfso_HALF_SIZE = 0.47;

float jfso_edge(vec2 pos) {
  vec2 pair = mix(jfso_radii.zw, jfso_radii.xy, bvec2(pos.y < 0.0));
  float radius = pos.x < 0.0 ? pair.x : pair.y;
  vec2 past = abs(pos) + (radius - jfso_HALF_SIZE);
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// The atlas has three tiles in a row: JF, So and a blank. Each holds the distance to its letters.
float jfso_labelEdge(vec2 pos) {
  vec2 uv = clamp(pos, -0.49, 0.49) * vec2(1.0 / 3.0, 1.0) + vec2(jfso_cellAndLetters.z, 0.5);
  return JFSO_ATLAS_NEAR + (JFSO_ATLAS_FAR - JFSO_ATLAS_NEAR) * textureLod(jfso_atlas, uv, 0.0).r;
}

vec4 jfso_shadeLive() {
  Block b;
  b.pixel = jfso_scale.x;
  b.pos = jfso_pos;
  b.edge = jfso_edge(b.pos);
  b.color = jfso_colorAndAge.rgb;
  b.labelEdge = jfso_labelEdge(b.pos);
  b.label = clamp(0.5 - b.labelEdge * jfso_scale.y, 0.0, jfso_cellAndLetters.w);
  b.state = jfso_facts.x;
  b.age = jfso_colorAndAge.a;
  b.cell = jfso_cellAndLetters.xy;
  return shade(b);
}

void main() {
#ifdef JFSO_BAKES
  if (jfso_facts.x < 0) jfso_color = texelFetch(jfso_sheet, ivec2(gl_FragCoord.xy) + jfso_facts.zw, 0);
  else
#endif
  jfso_color = jfso_shadeLive();

#ifdef JFSO_SKIP_COVERED_HALO
  // The quad can only drop a whole side. This drops the rest.
  jfso_color = mix(jfso_color, vec4(0.0), bvec4(jfso_isCovered(jfso_pos, jfso_facts.y)));
#endif
}

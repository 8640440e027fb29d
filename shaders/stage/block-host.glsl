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
  highp int kind;
  highp float pieceEdge;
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
#ifdef JFSO_KIND
flat in int jfso_kind;
#endif
out vec4 jfso_color;

const float jfso_HALF_SIZE = 0.47;

float jfso_radius(vec2 pos) {
  vec2 pair = mix(jfso_radii.zw, jfso_radii.xy, bvec2(pos.y < 0.0));
  return pos.x < 0.0 ? pair.x : pair.y;
}

float jfso_edge(vec2 pos) {
  float radius = jfso_radius(pos);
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
#ifdef JFSO_KIND
  b.kind = jfso_kind;
#else
  b.kind = 0;
#endif
#ifdef JFSO_JOINS
  b.pieceEdge = jfso_pieceEdge(b.pos, jfso_facts.y, jfso_radius(b.pos));
#else
  b.pieceEdge = b.edge;
#endif
  return shade(b);
}

void main() {
#ifdef JFSO_BAKES
  if (jfso_facts.x < 0) jfso_color = texelFetch(jfso_sheet, ivec2(gl_FragCoord.xy) + jfso_facts.zw, 0);
  else
#endif
  jfso_color = jfso_shadeLive();

#ifdef JFSO_JOINS
  jfso_color = mix(jfso_color, vec4(0.0), bvec4(jfso_isNearerToJoin(jfso_pos, jfso_scale.x, jfso_facts.y)));
#elif defined(JFSO_SKIP_COVERED_HALO)
  // The quad can only drop a whole side. This drops the rest.
  jfso_color = mix(jfso_color, vec4(0.0), bvec4(jfso_isCovered(jfso_pos, jfso_facts.y)));
#endif
}

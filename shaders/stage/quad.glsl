// Shared by the vertex stages. A mesh has no attributes: each vertex finds its quad's data by its id.

const int MAX_WELLS = 8;

uniform vec3 iResolution;
// Where each well's top left is, and a cell's size, in pixels.
uniform vec3 jfso_wells[MAX_WELLS];

const int TEXTURE_WIDTH_BITS = 11;
const float SECONDS_PER_TICK = 1e-4;

// (-1, -1) to (1, 1), y up.
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

ivec2 texelAt(int index) {
  return ivec2(index & ((1 << TEXTURE_WIDTH_BITS) - 1), index >> TEXTURE_WIDTH_BITS);
}

// From pixels, counted from the canvas's top left.
vec4 clipPosition(vec2 pixels) {
  return vec4((pixels / iResolution.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// Ticks are integers, so an age is as exact after a day as after a second.
float secondsBetween(int earlierTicks, int laterTicks) {
  return max(float(laterTicks - earlierTicks), 0.0) * SECONDS_PER_TICK;
}

// A block, as block-read.glsl gives it.
struct Placed {
  int kind;
  int label;
  int state;
  int neighbours;
  float age;
  vec2 cell;
  vec2 centrePx;
  float cellPx;
};

// On the sheet (see sheet.ts), the column of a block's tile.
int sheetColumn(Placed block) {
  return block.kind + block.label * 8;
}

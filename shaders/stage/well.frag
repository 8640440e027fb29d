// The well: smoked glass with a faint grid, inside a U of neon tube.

flat in vec3 cellPxAndLight;
in vec2 cell;
out vec4 color;

const vec2 SIZE = vec2(10.0, 20.0);
const float TUBE_GAP = 0.17;
const float TUBE_RADIUS = 0.035;
const float CORNER_RADIUS = 0.34;
const float GLOW_REACH = 0.92;
const float GLASS_OPACITY = 0.9;
const vec3 GLASS = vec3(0.012, 0.012, 0.04);
const vec3 GRID = vec3(0.045, 0.05, 0.105);
const vec3 TOP_LIGHT = vec3(0.1, 0.75, 1.0);
const vec3 FLOOR_LIGHT = vec3(1.0, 0.18, 0.72);
const vec3 DANGER_LIGHT = vec3(1.0, 0.14, 0.18);

// Distance to a box that is open at the top: negative inside.
float toWalls() {
  vec2 past = vec2(abs(cell.x - SIZE.x * 0.5) - SIZE.x * 0.5, cell.y - SIZE.y) - TUBE_GAP + CORNER_RADIUS;
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - CORNER_RADIUS;
}

// Lines a pixel wide, a little brighter where they cross.
float gridLight(float cellPx) {
  vec2 line = clamp(1.5 - abs(fract(cell + 0.5 - 0.5 / cellPx) - 0.5) * cellPx * 1.5, 0.0, 1.0);
  vec2 inside = step(0.5, cell + vec2(0.0, 0.55)) * step(cell, SIZE - 0.1);
  return (max(line.x * inside.x, line.y * step(0.0, cell.x)) + line.x * line.y * inside.x * 2.0) * inside.y;
}

void main() {
  float cellPx = cellPxAndLight.x;
  // 0 to 1: how close the stack is to the top, and how fresh the last clear is.
  float danger = cellPxAndLight.y;
  float surge = cellPxAndLight.z;
  float walls = toWalls();
  float depth = clamp(cell.y / SIZE.y, 0.0, 1.0);
  vec3 light = mix(mix(TOP_LIGHT, FLOOR_LIGHT, depth * depth), DANGER_LIGHT, danger);

  // The tube ends in a round cap at the top of the board.
  float toTube = length(vec2(walls, min(cell.y, 0.0)));
  float core = clamp((TUBE_RADIUS - toTube) * cellPx + 0.5, 0.0, 1.0);
  float far = max(1.0 - toTube / GLOW_REACH, 0.0);
  float near = max(1.0 - toTube / 0.16, 0.0);
  float glow = far * far * far * (walls < 0.0 ? 0.13 : 0.34) * (1.0 + surge) + near * near * 0.9;

  // The glass fades out above the board, where pieces appear.
  float glass = clamp(0.5 - walls * cellPx, 0.0, 1.0) * smoothstep(-2.5, 0.5, cell.y);
  vec3 inside = GLASS + GRID * gridLight(cellPx) * step(walls, -TUBE_GAP) + light * 0.045 * depth * depth * depth;
  color = vec4(inside * glass + light * glow + core * 0.75, glass * GLASS_OPACITY);
}

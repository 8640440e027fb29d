// Fluid: glowing ink in water. A falling piece stirs it, and each lock and clear jets its colour from the well.
// It follows the water's spin, from which comes a flow that cannot blow up, however long a frame is.

#pragma pass common
#pragma parameter STIR "Stirring" 1.0 0.0 2.0 0.05
#pragma parameter BRIGHTNESS "Brightness" 1.0 0.0 2.0 0.05
#pragma parameter VEINS "Veins" 1.0 0.0 2.0 0.05
#pragma color COLD "Cold ink" #0a78ff
#pragma color WARM "Warm ink" #ff1f9c

const float TURN = 6.2831853;
const vec2 CELLS = vec2(10.0, 20.0);
// The flow needs few texels, and takes a corner of its buffers. This many go along the picture's longer side.
const float GRID_LENGTH = 128.0;
// The reach of a small and of a large eddy, in those texels.
const vec2 EDDY = vec2(2.2, 7.0);
const int EDDY_REACH = 18;

#define GRID floor(iResolution.xy * min(GRID_LENGTH / max(iResolution.x, iResolution.y), 1.0))
#define STEP_SECONDS min(iTimeDelta, 0.125)

// Software GL runs on past a `discard` or a branch, but not through a loop of no turns.
int turnsOnGrid(vec2 fragCoord, int turns) {
  return any(greaterThan(fragCoord, GRID)) ? 0 : turns;
}

vec4 onGrid(sampler2D channel, vec2 at) {
  return textureLod(channel, clamp(at, vec2(0.5), GRID - 0.5) / iResolution.xy, 0.0);
}

// In cells from the well's bottom left. With no well, the middle of the picture stands for it.
vec2 cellAt(vec2 uv) {
  vec4 well = iWell.z > 0.0 ? iWell : vec4(0.5 * iResolution.x, 0.0, 0.0, 0.0) + vec4(-0.2, 0.1, 0.4, 0.8) * iResolution.y;
  return (uv * iResolution.xy - well.xy) / well.zw * CELLS;
}

vec2 lockedCell() {
  return vec2(iLastLock.x + 0.5, CELLS.y - 0.5 - iLastLock.y);
}

// How hard the last lock and the last clear blow at a cell, from the walls.
vec2 jets(vec2 cell) {
  float fromWall = abs(cell.x - 5.0) - 5.6;
  float nearness = clamp(0.55 + (lockedCell().x - 5.0) * sign(cell.x - 5.0) * 0.15, 0.0, 1.0);
  float above = cell.y - lockedCell().y;
  float lock = exp(-above * above * 1.2 - 4.0 * iLastLock.w) * nearness * (0.5 + iLastLock.z / 30.0);
  int row = int(CELLS.y) - 1 - int(floor(cell.y));
  float clear = row >= 0 && row < int(CELLS.y) ? float(iClearedRows >> row & 1) * exp(-2.5 * iLastClear.y) : 0.0;
  return vec2(lock, clear) * exp(-fromWall * fromWall * 0.5);
}

#pragma pass buffer_a
// The water's spin, and where the blocks were.
#pragma channel 0 buffer_a
#pragma channel 1 buffer_c
#pragma channel 2 board

float blocksAt(vec2 at) {
  vec2 uv = cellAt(at / GRID) / CELLS;
  return uv == clamp(uv, 0.0, 1.0) ? textureLod(iChannel2, uv, 0.0).a : 0.0;
}

// The speed that this step adds. A block pushes down on the water that it has just entered.
vec2 push(vec2 at) {
  vec2 cell = cellAt(at / GRID);
  vec2 blown = vec2(sign(cell.x - 5.0), 0.35) * dot(jets(cell), vec2(700.0, 520.0));
  float entered = max(blocksAt(at) - onGrid(iChannel0, at).y, 0.0);
  return (blown - vec2(0.0, 500.0 * entered)) * STEP_SECONDS * STIR;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float spin = onGrid(iChannel0, fragCoord - onGrid(iChannel1, fragCoord).xy * STEP_SECONDS).x;
  // Pushes that go round a texel spin it.
  vec2 side = vec2(1.0, 0.0);
  for (int turns = turnsOnGrid(fragCoord, 4); turns > 0; turns--) {
    vec2 along = vec2(-side.y, side.x);
    spin += 0.5 * dot(push(fragCoord + side), along);
    side = along;
  }

  // Slow currents keep it alive between pieces.
  vec2 p = fragCoord / GRID_LENGTH * 22.0;
  vec2 drift = TURN * iLoopTime * vec2(0.023, 0.017);
  float current = sin(p.x + 1.5 * sin(p.y * 0.7 + drift.x)) * sin(p.y + 1.5 * sin(p.x * 0.6 - drift.y));
  spin = mix(current * 1.6, spin, exp(-0.45 * STEP_SECONDS));
  fragColor = vec4(clamp(spin, -40.0, 40.0), blocksAt(fragCoord), 0.0, 0.0);
}

#pragma pass buffer_b
// The flow circles each spinning texel. That is the slope of a blur of the spin: this pass blurs along the rows.
#pragma channel 0 buffer_a

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  fragColor = vec4(0.0);
  for (int i = turnsOnGrid(fragCoord, 2 * EDDY_REACH + 1) - EDDY_REACH - 1; i >= -EDDY_REACH; i--) {
    vec2 slope = float(i) / (EDDY * EDDY);
    vec2 weighed = exp(-0.5 * float(i) * slope) * onGrid(iChannel0, fragCoord + vec2(i, 0)).x;
    fragColor += vec4(weighed, weighed * slope);
  }
}

#pragma pass buffer_c
// And this one along the columns, which gives the flow in texels a second.
#pragma channel 0 buffer_b

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 flow = vec2(0.0);
  for (int i = turnsOnGrid(fragCoord, 2 * EDDY_REACH + 1) - EDDY_REACH - 1; i >= -EDDY_REACH; i--) {
    vec2 slope = float(i) / (EDDY * EDDY);
    vec2 weight = exp(-0.5 * float(i) * slope);
    vec4 blurred = onGrid(iChannel0, fragCoord + vec2(0, i));
    flow += vec2(dot(blurred.xy, weight * slope), -dot(blurred.zw, weight));
  }
  fragColor = vec4(flow * 0.185, 0.0, 0.0);
}

#pragma pass buffer_d
// The ink, at full size. It comes and goes slowly, so nothing flashes.
#pragma channel 0 buffer_d
#pragma channel 1 buffer_c
#pragma channel 2 board nearest

// The ink at rest, which is all that shows where the backdrop stands still.
vec3 marble(vec2 fragCoord) {
  vec2 p = (fragCoord - 0.5 * iResolution.xy) / iResolution.y * 6.5;
  for (float i = 1.0; i < 5.0; i++) {
    p.x += 0.8 / i * sin(p.y * i * 1.05 + 1.7 * i);
    p.y += 0.8 / i * sin(p.x * i * 0.95 + 4.1 * i);
  }
  float band = sin(p.x * 0.9 + p.y * 0.8);
  return mix(COLD, WARM, step(0.0, band)) * band * band * abs(band) * 0.7;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  vec2 flow = onGrid(iChannel1, uv * GRID).xy / GRID;
  vec3 ink = textureLod(iChannel0, uv - flow * STEP_SECONDS, 0.0).rgb;
  // Alpha marks the picture's size, so that the ink starts again at a new one.
  float size = 1.0 + mod(dot(iResolution.xy, vec2(7.0, 3.0)), 1021.0);
  bool isKept = texelFetch(iChannel0, ivec2(fragCoord), 0).a == size;
  ink = mix(marble(fragCoord), ink, isKept ? exp(-0.3 * STEP_SECONDS) : 0.0);

  vec2 cell = cellAt(uv);
  vec2 poured = 1.0 - exp(-jets(cell) * STEP_SECONDS * 22.0 * STIR);
  vec4 piece = textureLod(iChannel2, lockedCell() / CELLS, 0.0);
  ink = mix(ink, piece.rgb * piece.rgb * 1.8, poured.x * piece.a);
  ink = mix(ink, 1.1 + cos(cell.y * 1.3 + vec3(0.0, 2.1, 4.2)), poured.y);
  fragColor = vec4(ink, size);
}

#pragma pass image
#pragma channel 0 buffer_d

float depthAt(vec2 fragCoord) {
  return length(texture(iChannel0, fragCoord / iResolution.xy).rgb);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec3 ink = texture(iChannel0, fragCoord / iResolution.xy).rgb;
  float depth = length(ink);
  vec2 slope = vec2(depthAt(fragCoord + vec2(1.0, 0.0)), depthAt(fragCoord + vec2(0.0, 1.0))) - depth;

  // Light from the top left shines on the ink's folds, and thin veins follow its contours.
  vec3 normal = normalize(vec3(-slope * iResolution.y * 0.05, 1.0));
  float lit = max(dot(normal, vec3(-0.48, 0.6, 0.64)), 0.0);
  float toVein = abs(fract(depth * 5.0 + 0.5) - 0.5) / max(length(slope) * 5.0, 1e-4);
  float vein = exp(-toVein * toVein * 0.7) * smoothstep(0.05, 0.15, depth) * VEINS;
  vec3 light = ink * (0.35 + 0.9 * lit + 0.9 * vein) + (ink + 0.3 * depth) * pow(lit, 18.0) * 0.8;

  // It is dimmer beside the well's upper half, where the figures and the next pieces are read.
  vec2 fromPreviews = (cellAt(fragCoord / iResolution.xy) - vec2(5.0, 13.0)) / vec2(12.0, 10.0);
  light *= mix(0.4, 1.0, smoothstep(0.6, 1.3, length(fromPreviews))) * BRIGHTNESS;
  fragColor = vec4(vec3(0.012, 0.008, 0.04) + 1.0 - exp(-light), 1.0);
}

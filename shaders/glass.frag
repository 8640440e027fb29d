// Glass: a thick, wet lozenge under a window, with the letters frosted inside it.

#pragma parameter BEVEL "Bevel" 0.2 0.06 0.4 0.01
#pragma parameter DEPTH "Depth of colour" 1.0 0.3 1.6 0.05
#pragma parameter GLOSS "Gloss" 1.0 0.0 2.0 0.05
#pragma parameter SWEEP "Passing light" 0.5 0.0 1.0 0.05
#pragma color SKY "Reflection" #eaf6ff
#pragma halo 0.12

const float SWEEP_HERTZ = 0.15;
const vec3 TO_LAMP = vec3(-0.48, 0.64, 0.6);

// The surface is flat on top, and rolls off towards the outline.
vec3 normalAt(Block b) {
  vec2 outward = normalize(b.pos * b.pos * b.pos + 1e-6);
  float slope = clamp(1.0 + b.edge / BEVEL, 0.0, 1.0);
  return normalize(vec3(outward * slope * slope * 1.6, 1.0));
}

vec4 shade(Block b) {
  float inside = clamp(0.5 - b.edge / b.pixel, 0.0, 1.0);
  vec3 normal = normalAt(b);
  float grazing = 1.0 - normal.z;
  if (b.state == GHOST) return vec4(mix(b.color, SKY, 0.35) * (0.06 + grazing * 1.1 + b.label * 0.3), 0.1) * inside;

  // Light that enters at the top is bent, and gathers in a bright pool at the bottom.
  vec2 fromPool = (b.pos - vec2(0.06, -0.46)) * vec2(1.5, 2.3);
  float pool = exp(-dot(fromPool, fromPool) * 1.6);
  float lit = b.state == FALLING ? 1.25 : 1.0;
  vec3 color = b.color * b.color * 0.36 * lit + b.color * (0.1 + pool * 0.85 * lit) + pool * pool * 0.22;
  color *= DEPTH * (1.0 - grazing * 0.9);

  // The letters throw a shadow on the glass behind them.
  color *= 0.3 + 0.7 * smoothstep(-0.02, 0.11, b.labelEdge);
  color = mix(color, mix(b.color, SKY, 0.9), b.label);

  // Reflections: the window over the upper half, the lamp on the bevel, and a thin bright lip.
  float horizon = b.pos.y - 0.07 - b.pos.x * b.pos.x * 0.35 - b.pos.x * 0.08;
  float window = smoothstep(0.0, b.pixel * 1.5, horizon) * (1.0 - smoothstep(-0.05 - b.pixel, -0.05, b.edge));
  float lamp = pow(max(dot(normal, TO_LAMP), 0.0), 24.0);
  float lip = smoothstep(-0.02 - b.pixel, 0.0, b.edge) * (0.3 + 0.4 * abs(b.pos.y - b.pos.x));
  color += SKY * GLOSS * (window * (0.08 + 0.62 * horizon) + lamp * 0.75) + mix(b.color, SKY, 0.45) * lip * GLOSS;

  // One band of light crosses the whole board, and a block glints as it lands.
  float along = fract((b.cell.x + b.pos.x + (b.cell.y - b.pos.y) * 0.6) / 40.0 - iLoopTime * SWEEP_HERTZ);
  float landing = b.state == LOCKED ? max(1.0 - b.age * 4.0, 0.0) : 0.0;
  color += SKY * (SWEEP * (1.0 - smoothstep(0.0, 0.03, abs(along - 0.5))) * (0.3 + grazing) + landing * 0.3);

  float spill = (1.0 - smoothstep(0.0, iHalo + 0.03, b.edge)) * 0.16;
  return mix(vec4(b.color * spill, 0.0), vec4(color, 0.92), inside);
}

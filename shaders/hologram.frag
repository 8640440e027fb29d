// Hologram: a wireframe cube of light, seen from a point that drifts, with a scanner passing through.

#pragma parameter DEPTH "Depth" 0.6 0.0 1.0 0.05
#pragma parameter TINTING "Tint strength" 0.1 0.0 1.0 0.05
#pragma parameter RAINBOW "Diffraction" 0.2 0.0 1.0 0.05
#pragma parameter SCANNER "Scanner" 1.0 0.0 2.0 0.05
#pragma color TINT "Projector" #7df3ff
#pragma halo 0.2

const float TAU = 6.2831853;
const float SCAN_HERTZ = 0.25;
const float DRIFT_HERTZ = 0.1;
const float FRONT = 0.44;

float wire(float distance, float pixel) {
  return clamp(1.0 - (distance - 0.006) / pixel, 0.0, 1.0);
}

float toSquare(vec2 p, float halfSize) {
  return max(abs(p.x), abs(p.y)) - halfSize;
}

float toSegment(vec2 p, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(p - from - along * clamp(dot(p - from, along) / (dot(along, along) + 1e-6), 0.0, 1.0));
}

vec4 shade(Block b) {
  vec2 onBoard = b.cell + vec2(b.pos.x, -b.pos.y);
  vec3 sheen = 0.5 + 0.5 * cos(TAU * ((onBoard.x - onBoard.y) * 0.13 + iLoopTime * DRIFT_HERTZ + vec3(0.0, 0.33, 0.67)));
  vec3 tint = mix(b.color, TINT, TINTING) + (sheen - 0.5) * RAINBOW * 0.7;

  // The front face: thin wires, with bright brackets at the corners.
  float front = toSquare(b.pos, FRONT);
  float inside = clamp(0.5 - front / b.pixel, 0.0, 1.0);
  float bracket = smoothstep(0.27, 0.27 + b.pixel, min(abs(b.pos.x), abs(b.pos.y)));
  float brackets = wire(abs(front) - 0.014, b.pixel) * bracket;
  if (b.state == GHOST) return vec4(tint * (brackets * 0.8 + wire(abs(front), b.pixel) * 0.3 + b.label * 0.4), 0.0);

  // The back face leans towards the eye's vanishing point, and four struts join the two.
  vec2 eye = vec2(4.5, 8.0) + vec2(3.0, 2.0) * sin(TAU * iLoopTime * DRIFT_HERTZ + vec2(0.0, 1.6));
  vec2 lean = clamp((eye - b.cell) * vec2(0.1, -0.06), -1.0, 1.0) * 0.14 * DEPTH;
  float backSize = FRONT - 0.17 * DEPTH;
  vec2 corner = sign(b.pos - lean);
  float back = toSquare(b.pos - lean, backSize);
  float struts = toSegment(b.pos, corner * FRONT, lean + corner * backSize);
  float far = wire(min(abs(back), struts), b.pixel) * smoothstep(0.0, 0.08, b.labelEdge);
  float walls = inside * (0.24 + 0.3 * smoothstep(0.0, 0.15, back));

  // Fine interference lines, and the scanner with the glow that it leaves behind.
  float lines = 0.75 + 0.35 * sin(gl_FragCoord.y * TAU / max(3.0, 0.04 / b.pixel));
  float behind = fract(onBoard.y / 24.0 + iLoopTime * SCAN_HERTZ);
  float scanner = SCANNER * (exp(-behind * 14.0) * 0.35 + exp(-behind * 160.0));
  float power = b.state == FALLING ? 1.4 : b.state == LOCKED ? 1.0 + max(1.0 - b.age * 3.0, 0.0) : 1.0;

  // Dim light leans to the colour's strongest channel: a dim yellow is amber, not olive.
  vec3 deep = tint * mix(tint * vec3(1.0, 0.85, 1.0), vec3(1.0), 0.45);
  float haze = (1.0 - smoothstep(0.0, iHalo + 0.06, abs(front))) * 0.1 + (1.0 - smoothstep(0.0, 0.1, b.labelEdge)) * 0.14;
  vec3 light = deep * (walls + haze + inside * scanner * 0.7) * lines + tint * (far * 0.45 + wire(abs(front), b.pixel) * 0.55);
  light = light * power + mix(tint, vec3(1.0), 0.2) * brackets * 0.55;
  return vec4(mix(light, mix(tint, vec3(1.0), 0.75), b.label), inside * 0.35);
}

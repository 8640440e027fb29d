// Tube: each piece is one bent tube of neon, around a pane of tinted glass.

#pragma parameter GLOW "Glow strength" 1.0 0.0 3.0 0.05
#pragma parameter WIDTH "Tube width" 0.06 0.03 0.1 0.002
#pragma parameter FILL "Body fill" 1.0 0.0 3.0 0.05
#pragma parameter LETTERS "Label brightness" 0.8 0.0 1.5 0.05
#pragma color CORE "Hot core" #ffffff
#pragma halo 0.7

const int GREY = 7;
// From the piece's outline to the middle of the tube, in cells.
const float INSET = 0.1;
const float LOCK_PULSE_SECONDS = 0.3;

// 1 at no distance, easing to 0 at `reach`.
float fade(float distance, float reach) {
  float near = max(1.0 - distance / reach, 0.0);
  return near * near;
}

vec4 shade(Block b) {
  float toTube = abs(b.pieceEdge + INSET);
  float radius = max(WIDTH, b.pixel * 0.8);
  float tube = clamp(0.5 + (radius - toTube) / b.pixel, 0.0, 1.0);
  float pane = clamp(0.5 - (b.pieceEdge + INSET) / b.pixel, 0.0, 1.0);

  // A ghost is the tube switched off: only the walls of the glass catch the light.
  if (b.state == GHOST) {
    float walls = tube * (0.16 + 0.4 * smoothstep(0.3, 1.0, toTube / radius));
    return vec4(b.color * (walls + pane * 0.05 + b.label * 0.25), 0.0);
  }

  // The falling piece burns brighter, a piece flares as it locks, and garbage barely glows.
  float heat = b.state == FALLING ? 1.0 : b.state == LOCKED ? 0.3 + fade(b.age, LOCK_PULSE_SECONDS) : 0.5;
  float burn = b.kind == GREY ? 0.45 : 1.0;
  // Dim light leans to the colour's strongest channel, as a gas does.
  vec3 deep = b.color * mix(b.color * vec3(1.0, 0.85, 1.0), vec3(1.0), 0.3);

  // The light that the tube throws: tight around it, and wide over the dark and the pane.
  float wide = fade(toTube, iHalo + INSET);
  vec3 color = deep * (0.55 * fade(toTube, 0.26) + 0.42 * wide * sqrt(wide)) * (0.75 + 0.45 * heat) * GLOW * burn;
  color += deep * pane * (0.1 + 0.06 * heat) * FILL;

  // The letters are thin tubes of the same gas.
  color += deep * fade(max(b.labelEdge, 0.0), 0.1) * 0.2 * LETTERS * pane;
  color = mix(color, mix(b.color, CORE, 0.45 + 0.2 * heat), min(b.label * LETTERS, 1.0));

  // The gas fills the glass, and is nearly white along its middle.
  float core = 1.0 - smoothstep(0.1, 0.85, toTube / radius);
  color = mix(color, mix(b.color, CORE, core * (0.65 + 0.25 * heat) * burn), tube);
  return vec4(color, max(tube, pane * 0.85));
}

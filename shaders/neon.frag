// Neon: a glass tube with a white-hot rim, a body that fades inwards, and a lit label.

#pragma parameter GLOW "Glow strength" 1.0 0.0 3.0 0.05
#pragma parameter RIM "Rim width" 0.034 0.01 0.1 0.002
#pragma parameter FILL "Body fill" 1.0 0.0 2.0 0.05
#pragma parameter LETTERS "Label brightness" 1.0 0.0 1.5 0.05
#pragma color CORE "Hot core" #ffffff
#pragma halo 0.5
#pragma skip_covered_halo
// Only a locked block changes with age, and only for so long: after that it is copied, not shaded.
#pragma bake 0.22 LOCKED
// Blocks of 8 px or less are always copied. Remove this if you use iTime or b.cell.
#pragma bake_small 0.22

const float LOCK_PULSE_SECONDS = 0.22;

// 1 at no distance, easing to 0 at `reach`.
float fade(float distance, float reach) {
  float near = max(1.0 - distance * (1.0 / reach), 0.0);
  return near * near;
}

// Coverage of a line, smoothed over one pixel. Both lengths are in pixels.
float line(float distance, float width) {
  return clamp(0.5 + width * 0.5 - distance, 0.0, 1.0) * min(width, 1.0);
}

vec4 shade(Block b) {
  float cellPx = 1.0 / b.pixel;
  float inside = clamp(0.5 - b.edge * cellPx, 0.0, 1.0);
  float toRim = abs(b.edge + 0.045);
  float rim = line(toRim * cellPx, RIM * cellPx);
  // The gas around the rim: saturated, and narrow.
  float tube = fade(toRim, 0.115);

  // The falling piece burns brighter, and a block flares as it locks.
  float flare = 1.6 * fade(b.age, LOCK_PULSE_SECONDS);
  float heat = b.state == FALLING ? 1.0 : b.state == LOCKED ? flare : 0.4;

  // The light thrown on the dark around the block.
  float halo = fade(max(b.edge, 0.0), iHalo + 0.03) * (0.3 + 0.16 * heat) * GLOW;
  // The glass: brightest by the rim, and lit a little from above.
  float glass = 0.27 + 0.12 * heat + 0.52 * fade(-b.edge, 0.34) + 0.2 * b.pos.y;
  // Under 6 px, no pixel falls on the rim, so the glass takes its light.
  float body = max(glass, min(b.pixel * 4.5 - 0.6, 0.95)) * FILL;
  // The letters are tubes too, with a small glow of their own.
  float letterGlow = fade(max(b.labelEdge, 0.0), 0.085) * 0.18 * LETTERS;
  float power = mix(halo, body + letterGlow, inside) + tube * 0.6;

  // The letters lie over the rim, and the rim over the gas. Both burn nearly white.
  float hotLetters = b.label * LETTERS;
  float hotRim = rim * (1.0 - b.label);
  float gas = power * (1.0 - b.label - hotRim);
  float white = hotRim * (0.62 + 0.2 * heat) + hotLetters * (0.8 + 0.12 * heat);
  // Dim light leans to the colour's strongest channel, as a gas does: a dim yellow is amber, not olive.
  float deep = gas * max(0.7 - power * 0.7, 0.0);

  // How much there is of the piece's colour, of its deep shade and of the core, and the opacity.
  vec4 lit = vec4(gas - deep + hotRim + hotLetters - white, deep, white, inside);
  // A ghost is the unlit tube.
  vec4 unlit = vec4(rim * 0.5 + tube * 0.2 + inside * 0.08 + b.label * 0.3, 0.0, 0.0, 0.0);
  vec4 parts = mix(lit, unlit, bvec4(b.state == GHOST));
  return vec4(b.color * (parts.x + b.color * vec3(1.0, 0.84, 1.0) * parts.y) + CORE * parts.z, parts.w);
}

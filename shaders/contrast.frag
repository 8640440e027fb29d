// Contrast: flat colours, black letters, and nothing that moves or glows.

#pragma parameter WEIGHT "Letter weight" 0.012 0.0 0.03 0.002
#pragma parameter PALENESS "Paleness" 0.18 0.0 0.6 0.02
#pragma parameter OUTLINE "Outline width" 0.07 0.03 0.14 0.005
#pragma color INK "Letters" #000000
#pragma halo 0.0

// Coverage of what lies within `distance` of 0, smoothed over one pixel.
float within(float distance, float pixel) {
  return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

vec4 shade(Block b) {
  float inside = within(b.edge, b.pixel);
  float outline = inside - within(b.edge + max(OUTLINE, b.pixel), b.pixel);
  float letters = within(b.labelEdge - WEIGHT, b.pixel);

  // A ghost is hollow, and the falling piece has a white outline: no state is told by colour alone.
  vec3 paint = mix(b.color, vec3(1.0), PALENESS);
  if (b.state == GHOST) return vec4(paint, 1.0) * max(outline, b.label * 0.75);
  if (b.state == FALLING) paint = mix(paint, vec3(1.0), outline);
  return vec4(mix(paint, INK, letters), 1.0) * inside;
}

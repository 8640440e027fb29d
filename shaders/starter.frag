// Starter: the least that makes a good block. Change any number, and watch.

// Each of these lines declares a uniform, and gets a control under the editor.
#pragma parameter SHINE "Shine" 0.5 0.0 1.0
#pragma color INK "Letters" #ffffff
// How far the shader may draw beyond the block, in cells.
#pragma halo 0.0

// Called for each pixel of each block. Type "b." to see what a Block holds.
vec4 shade(Block b) {
  // b.edge is the distance to the outline: 1 inside, 0 outside, smooth over a pixel.
  float inside = 1.0 - smoothstep(0.0, b.pixel, b.edge);

  // Lighter towards the top, and along the outline.
  vec3 color = b.color * (0.5 + SHINE * b.pos.y);
  color += b.color * SHINE * smoothstep(-0.12, 0.0, b.edge);
  color = mix(color, INK, b.label);

  float opacity = b.state == GHOST ? 0.3 : 1.0;
  return vec4(color, 1.0) * inside * opacity;
}

// CRT: an arcade monitor seen up close, all scan lines, phosphor stripes and bleeding light.

#pragma parameter LINES "Scan lines a block" 8.0 4.0 16.0 1.0
#pragma parameter SCAN "Scan line depth" 0.85 0.0 1.0 0.05
#pragma parameter MASK "Phosphor stripes" 0.35 0.0 1.0 0.05
#pragma parameter FRINGE "Misconvergence" 0.03 0.0 0.08 0.005
#pragma parameter BLOOM "Bloom" 1.0 0.0 2.5 0.05
#pragma halo 0.35

const float TAU = 6.2831853;
const float HUM_HERTZ = 0.2;

// The picture that the monitor is sent: an 8-bit tile, lit from the top left.
float tile(vec2 p, float pixel) {
  float toBorder = max(abs(p.x), abs(p.y));
  float bevel = p.y > p.x ? 1.35 : 0.3;
  return mix(0.66, bevel, smoothstep(0.35, 0.35 + pixel, toBorder)) * (1.0 - smoothstep(0.46 - pixel, 0.49, toBorder));
}

vec4 shade(Block b) {
  // The three guns do not quite agree on where a pixel is.
  vec2 miss = vec2(FRINGE, 0.0);
  vec3 signal = vec3(tile(b.pos + miss, b.pixel), tile(b.pos, b.pixel), tile(b.pos - miss, b.pixel));
  float drive = b.state == FALLING ? 1.3 : b.state == LOCKED ? 1.0 + max(1.0 - b.age * 3.0, 0.0) : 1.0;
  if (b.state == GHOST) drive = 0.3;
  vec3 color = (signal * (b.color + 0.06) + max(signal - 1.0, 0.0) * 0.9) * drive;

  // Lines and stripes keep to whole screen pixels, or they would beat against them.
  float pitch = max(floor(1.0 / (LINES * b.pixel) + 0.5), 2.0);
  float gap = 0.5 + 0.5 * cos(TAU * (gl_FragCoord.y - 0.5) / pitch);
  float stripe = floor(gl_FragCoord.x / max(floor(pitch / 4.0), 1.0));
  vec3 phosphor = 1.0 + MASK * cos(TAU * (stripe - vec3(0.0, 1.0, 2.0)) / 3.0);

  color *= 0.3 + 0.7 * smoothstep(0.0, 0.075, b.labelEdge);
  color *= (1.0 - SCAN * gap * gap) * 1.3;
  // A brighter beam is a fatter one, so the letters nearly close the gaps.
  float beam = b.state == GHOST ? 0.35 : 1.1;
  color = mix(color * phosphor, mix(b.color, vec3(1.0), 0.85) * beam * (1.0 - SCAN * gap * 0.3), b.label);

  // Light bleeds along the lines more than across them, and a hum bar rolls slowly down.
  float bleed = 1.0 - smoothstep(0.3, 0.5 + iHalo, length(b.pos * vec2(1.0, 1.2)));
  color += b.color * bleed * 0.2 * BLOOM * drive * (1.0 - SCAN * gap * 0.7) * smoothstep(-0.15, 0.0, b.edge);
  color *= 1.0 + 0.1 * sin(TAU * (gl_FragCoord.y / iResolution.y + iLoopTime * HUM_HERTZ));
  return vec4(color, b.state == GHOST ? 0.0 : min(signal.g * 4.0, 0.8));
}

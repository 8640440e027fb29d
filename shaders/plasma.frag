// Plasma: one molten storm runs through the whole stack, and flames lick out of it. The letters are burnt in.

#pragma parameter SCALE "Storm size" 1.0 0.4 3.0 0.05
#pragma parameter VEINS "Veins" 1.0 0.0 2.0 0.05
#pragma parameter FLAMES "Flames" 1.0 0.0 2.0 0.05
#pragma parameter SPEED "Speed" 0.12 0.0 0.4 0.01
#pragma color HOT "Hottest" #fff4d6
#pragma halo 0.4
#pragma skip_covered_halo

const float TAU = 6.2831853;

// Waves that bend each other: from -1 to 1.
float storm(vec2 p, float phase) {
  p += 0.7 * sin(p.yx * 1.3 + vec2(phase, 2.0 * phase + 1.7));
  p += 0.4 * sin(p.yx * 2.7 - vec2(2.0 * phase, 3.0 * phase));
  p += 0.16 * sin(p.yx * 5.3 + 3.0 * phase);
  return 0.5 * (sin(p.x * 1.4) + sin(p.y * 1.6 + phase));
}

vec4 shade(Block b) {
  vec2 onBoard = b.cell + vec2(b.pos.x, -b.pos.y);
  float field = storm(onBoard * 2.6 / SCALE, TAU * fract(iLoopTime * SPEED));
  // The storm is hottest along the lines where its waves cancel.
  float vein = 0.1 / (0.1 + abs(field)) * VEINS;

  // The outline is rounder than the block's, and the storm ripples it.
  float edge = mix(b.edge, length(b.pos) - 0.5, 0.3) + 0.018 * field;
  float inside = clamp(0.5 - edge / b.pixel, 0.0, 1.0);
  float skin = exp(-abs(edge) * 26.0);
  if (b.state == GHOST) return vec4(b.color * (skin * (0.3 + vein * 0.7) + b.label * 0.3), 0.0);

  float stoked = b.state == FALLING ? 0.2 : b.state == LOCKED ? 0.6 * max(1.0 - b.age * 3.0, 0.0) : 0.0;
  float heat = (0.6 + 0.3 * field + 1.05 * vein + stoked) * (0.6 + 0.4 * (1.0 - smoothstep(-0.16, 0.0, edge)));
  // It is always bright around the letters, so that they stand out.
  heat += max(1.2 - heat, 0.0) * (1.0 - smoothstep(0.0, 0.11, b.labelEdge));
  vec3 melt = mix(b.color * b.color * 0.55, b.color, smoothstep(0.3, 0.9, heat)) * min(heat * 1.25, 1.0);
  melt = mix(melt, HOT, smoothstep(0.85, 1.9, heat)) + b.color * skin * vein * 0.8;
  melt = mix(melt, b.color * 0.05, clamp(0.5 - (b.labelEdge - 0.008) / b.pixel, 0.0, 1.0));

  float reach = iHalo * min(0.45 + 0.5 * vein + 0.2 * field, 1.0) + 1e-3;
  float flame = max(1.0 - max(b.edge, 0.0) / reach, 0.0);
  vec3 flames = mix(b.color * b.color, b.color, flame) * flame * flame * (0.22 + 0.6 * vein + stoked) * FLAMES;
  return mix(vec4(flames, 0.0), vec4(melt, 1.0), inside);
}

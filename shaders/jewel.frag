// Jewel: a cut stone in a gold setting, under a lamp that slowly circles.

#pragma parameter TABLE "Table size" 0.31 0.2 0.38 0.01
#pragma parameter FIRE "Fire" 0.5 0.0 1.0 0.05
#pragma parameter SPARKLE "Sparkle" 1.0 0.0 2.0 0.05
#pragma color METAL "Setting" #ffcf70
#pragma halo 0.2

const float TAU = 6.2831853;
const float LAMP_HERTZ = 0.08;
const float GLINT_HERTZ = 0.11;
const float SETTING = 0.045;

// The distance to a square with cut corners, and the direction of its nearest side.
vec3 octagon(vec2 p) {
  vec2 a = abs(p);
  float straight = max(a.x, a.y);
  float cut = (a.x + a.y) * 0.61;
  vec2 side = cut > straight ? vec2(0.7071) : a.x > a.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  return vec3(side * sign(p), max(straight, cut));
}

float within(float distance, float pixel) {
  return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

vec4 shade(Block b) {
  vec3 cut = octagon(b.pos);
  float inside = within(cut.z - 0.485, b.pixel);
  float stone = within(cut.z - 0.485 + SETTING, b.pixel);
  float table = within(cut.z - TABLE, b.pixel);
  if (b.state == GHOST) return vec4(b.color * ((inside - stone) * 0.6 + (stone - table) * 0.14 + b.label * 0.3), 0.0);

  float angle = 2.2 + 0.9 * sin(TAU * iLoopTime * LAMP_HERTZ + (b.cell.x + b.cell.y) * 0.25);
  vec2 lamp = vec2(cos(angle), sin(angle));
  float facing = dot(cut.xy, lamp);

  // The crown: each facet is flat, and those that face away catch the light that bounces inside.
  float along = dot(b.pos, vec2(-cut.y, cut.x));
  vec3 crown = b.color * (0.52 + 0.42 * facing + 0.55 * pow(max(-facing, 0.0), 6.0) + along * 0.45);
  crown += pow(max(facing, 0.0), 8.0) * 0.6;

  // The table: through it, the facets of the underside meet in a star.
  float ray = floor(atan(b.pos.y, b.pos.x + 1e-6) / TAU * 16.0);
  float glimpse = 0.5 + 0.5 * sin(ray * 2.4 + angle * 3.0);
  vec3 depths = mix(b.color * b.color, b.color, glimpse) * (0.3 + FIRE * glimpse * (0.2 + cut.z * 1.6));
  vec3 color = mix(crown, depths, table) + within(abs(cut.z - TABLE), b.pixel) * (0.3 + 0.25 * facing);
  color *= b.state == FALLING ? 1.25 : b.state == LOCKED ? 1.0 + max(1.0 - b.age * 4.0, 0.0) : 1.0;
  color *= 0.55 + 0.45 * smoothstep(0.0, 0.05, b.labelEdge);
  color = mix(color, mix(METAL, vec3(1.0), 0.75 + b.pos.y), b.label);
  color = mix(METAL * (0.58 + 0.36 * facing), color, stone) * inside;

  // Now and then, a star flares on one corner of a stone.
  float luck = fract(sin(dot(floor(b.cell), vec2(12.9, 7.3))) * 437.5);
  float flare = 1.0 - smoothstep(0.0, 0.07, abs(fract(iLoopTime * GLINT_HERTZ + luck) - 0.5));
  vec2 fromStar = abs(b.pos - vec2(-0.29, 0.3));
  float star = 0.0012 / (fromStar.x * fromStar.y + 0.0012) * (1.0 - smoothstep(0.0, 0.38, length(fromStar)));
  return vec4(color + star * flare * SPARKLE, inside);
}

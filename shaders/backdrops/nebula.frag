// Nebula: clouds of gas behind the edge of a planet. The gas reddens as the stack grows.

#pragma parameter BRIGHTNESS "Brightness" 1.0 0.0 2.0 0.05
#pragma parameter SCALE "Cloud size" 1.0 0.4 2.5 0.05
#pragma color WARM "Warm gas" #ff4f8b
#pragma color COLD "Cold gas" #1f8bff

const float TAU = 6.2831853;
const float DRIFT_HERTZ = 0.004;
const vec3 SPACE = vec3(0.01, 0.008, 0.035);
const vec3 ALARM = vec3(1.0, 0.25, 0.1);
const vec2 PLANET = vec2(0.55, -1.22);
const float PLANET_RADIUS = 1.0;
const mat2 NEXT_OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);

vec4 hashes(vec4 x, vec4 y) {
  vec4 a = fract(x * 0.3719 + y * 0.1237 + 0.19);
  vec4 b = fract(y * 0.2713 - x * 0.0931 + 0.53);
  return fract((a + 4.7) * (b + 6.1) * (a + b + 29.3) * 13.0);
}

float noise(vec2 p) {
  vec2 cell = floor(p);
  vec2 share = smoothstep(0.0, 1.0, fract(p));
  vec4 corners = hashes(cell.x + vec4(0.0, 1.0, 0.0, 1.0), cell.y + vec4(0.0, 0.0, 1.0, 1.0));
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y);
}

float clouds(vec2 p) {
  float sum = 0.0;
  float weight = 0.5;
  for (int octave = 0; octave < 5; octave++) {
    sum += weight * noise(p);
    p = NEXT_OCTAVE * p + 7.0;
    weight *= 0.55;
  }
  return sum;
}

vec3 stars(vec2 p, float count, float radius) {
  vec4 luck = hashes(floor(p.x * count) + vec4(0.0, 31.0, 57.0, 83.0), vec4(floor(p.y * count)));
  vec2 toStar = (fract(p * count) - 0.25 - 0.5 * luck.yz) / (count * radius);
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.85, 0.7), luck.w) * exp(-dot(toStar, toStar)) * max(luck.x - 0.75, 0.0) * 4.0;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float pixel = 1.0 / iResolution.y;
  vec2 p = (fragCoord - 0.5 * iResolution.xy) * pixel;
  vec2 drift = sin(TAU * iLoopTime * DRIFT_HERTZ + vec2(0.0, 1.6));

  // One layer of cloud bends the other. Both are thickest along a slanted band.
  vec2 q = p * 2.6 / SCALE;
  float dust = clouds(q * 1.3 - drift + 11.0);
  float gas = clouds(q + drift + dust * 1.7);
  float band = exp(-pow(abs(p.y - 0.1 + p.x * 0.25) * 2.4, 2.0));
  float glow = smoothstep(0.25, 0.95, gas) * (0.25 + band);
  vec3 warm = mix(WARM, ALARM, smoothstep(0.5, 0.9, iStackHeight));
  vec3 color = SPACE + mix(COLD, warm, smoothstep(0.35, 0.75, dust - p.x * 0.3)) * glow * 0.8;
  color += vec3(1.0, 0.85, 0.75) * glow * glow * glow * 0.35;
  // However thick the gas, it stays dimmer than a block.
  color /= 1.0 + glow * 1.1;
  color += stars(p, 45.0, max(pixel, 0.0009) * 0.8) * 0.6 + stars(p, 9.0, max(pixel, 0.0012) * 1.5);

  // The planet's night side, in a thin ring of air.
  float height = length(p - PLANET) - PLANET_RADIUS;
  float dawn = smoothstep(-0.5, 0.9, p.x);
  vec3 air = mix(COLD, vec3(0.8, 0.95, 1.0), dawn * 0.6) * (0.25 + dawn);
  color = mix(color, SPACE + air * exp(min(height, 0.0) * 14.0) * dust * dust * 0.7, 1.0 - smoothstep(-pixel, pixel, height));
  color += air * (exp(-abs(height) * 170.0) * 0.7 + exp(-abs(height) * 30.0) * 0.22);

  float dither = fract(dot(fragCoord, vec2(0.56984, 0.754878))) - 0.5;
  fragColor = vec4(color * BRIGHTNESS + dither / 255.0, 1.0);
}

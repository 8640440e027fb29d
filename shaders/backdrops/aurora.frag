// Aurora: curtains of light over mountains and a still lake. They swell when lines clear.

#pragma parameter BRIGHTNESS "Brightness" 1.0 0.0 2.0 0.05
#pragma parameter SPEED "Speed" 0.02 0.0 0.08 0.005
#pragma color LOW "Hem" #2bffa0
#pragma color HIGH "Crown" #9a3cff

const float TAU = 6.2831853;
const float SHORE = -0.24;
const vec3 NIGHT = vec3(0.008, 0.012, 0.045);

float hash(vec2 p) {
  vec2 q = fract(p * vec2(0.2347, 0.1913) + 0.71);
  return fract((q.x + 5.9) * (q.y + 2.3) * (q.x + q.y + 37.1) * 23.0);
}

// Random heights, joined by straight lines.
float zigzag(float x) {
  return mix(hash(vec2(floor(x), 3.0)), hash(vec2(floor(x) + 1.0, 3.0)), fract(x));
}

// One curtain: a sharp hem that waves, and rays that fade upwards from it.
vec3 curtain(vec2 p, float seed, float phase) {
  float fold = p.x + 0.09 * sin(p.x * 7.0 + seed * 3.0 + 2.0 * phase) + p.y * p.x * -0.35;
  float hem = 0.2 + 0.1 * seed + 0.09 * sin(fold * 2.6 + seed * 2.1 + phase) + 0.025 * sin(fold * 9.0 - 3.0 * phase);
  float rays = 0.6 * zigzag(fold * 22.0 + seed * 40.0 + 3.0 * sin(phase)) + 0.4 * zigzag(fold * 75.0 + 9.0 * cos(phase));
  float above = p.y - hem;
  float light = smoothstep(-0.025, 0.015, above) * exp(-above * (11.0 - 7.5 * rays)) * (0.45 + 0.55 * rays);
  light *= 0.6 + 0.4 * sin(fold * 3.7 + seed * 5.0 - 2.0 * phase);
  return mix(LOW, HIGH, smoothstep(0.0, 0.22, above + seed * 0.025)) * light + LOW * 0.04 * exp(-abs(above) * 6.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float pixel = 1.0 / iResolution.y;
  vec2 p = (fragCoord - 0.5 * iResolution.xy) * pixel - vec2(0.0, SHORE);
  float phase = TAU * fract(iLoopTime * SPEED);

  // The lake shows the sky again, squeezed and rippled.
  float depth = max(-p.y, 0.0);
  p.x += depth * 0.035 * sin(7.0 / (depth + 0.06) + phase * 10.0) * sin(p.x * 5.0 + depth * 90.0);
  p.y = max(p.y, depth * 1.5);

  float swell = 1.0 + 0.18 * iLastClear.x * smoothstep(0.0, 0.3, iLastClear.y) * exp(-iLastClear.y * 1.2);
  vec3 color = NIGHT + vec3(0.02, 0.09, 0.15) * exp(-p.y * 4.0);
  color += (curtain(p, 0.0, phase) * 0.75 + curtain(p, 1.0, phase) * 0.55 + curtain(p, 2.3, phase) * 0.35) * swell;

  float luck = hash(floor(p * 38.0));
  vec2 toStar = (fract(p * 38.0) - 0.2 - 0.6 * fract(luck * vec2(17.0, 59.0))) / (38.0 * max(pixel, 0.001));
  color += max(1.0 - dot(toStar, toStar) * 0.7, 0.0) * max(luck - 0.85, 0.0) * 5.0 * step(depth, 0.0);

  float rough = 0.03 * zigzag(p.x * 19.0) + 0.01 * zigzag(p.x * 53.0);
  float far = 0.02 + 0.13 * zigzag(p.x * 5.0 + 8.0) + rough;
  float near = (0.12 * zigzag(p.x * 3.3 + 21.0) + rough) * min(abs(p.x) * 1.3, 1.0);
  vec3 snow = NIGHT + mix(LOW, vec3(0.3, 0.4, 1.0), 0.7) * (0.06 + 0.2 * (1.0 - smoothstep(0.0, 0.1, far - p.y + 0.05 * zigzag(p.x * 31.0 + p.y * 24.0))));
  color = mix(color, snow, 1.0 - smoothstep(-pixel, pixel, p.y - far));
  color = mix(color, NIGHT * 0.7, 1.0 - smoothstep(-pixel, pixel, p.y - near));

  color *= depth > 0.0 ? 0.6 - depth * 0.7 : 1.0;
  fragColor = vec4(color * BRIGHTNESS + (hash(fragCoord * 1.37) - 0.5) / 255.0, 1.0);
}

// Horizon: a city at night, across a floor of light. It is the default, so it is kept cheap: no loops.

#pragma parameter BRIGHTNESS "Brightness" 1.0 0.0 2.0 0.05
#pragma color DUSK "Horizon" #ff2e9a
#pragma color LINES "Floor lines" #6a3cff

const float HORIZON = -0.17;
const float FLOOR_HERTZ = 0.25;
const vec3 NIGHT = vec3(0.016, 0.012, 0.055);
const vec3 HAZE = vec3(0.075, 0.03, 0.2);
const vec3 WINDOW = vec3(0.25, 0.7, 1.0);

float hash(vec2 p) {
  vec2 q = fract(p * vec2(0.1731, 0.3179) + 0.37);
  return fract((q.x + 7.3) * (q.y + 3.1) * (q.x + q.y + 41.7) * 17.0);
}

// One row of towers, `count` to a screen height: 1 where they stand.
float towers(vec2 p, float count, float tallest) {
  float tower = floor(p.x * count);
  float rise = hash(vec2(tower, count));
  return step(p.y, tallest * (0.15 + rise * rise) * (0.35 + min(abs(tower) / count, 0.9)));
}

vec3 sky(vec2 p, float pixel) {
  float low = max(1.0 - p.y * 1.5, 0.0);
  float lowest = low * low * low * low;
  vec3 color = NIGHT + HAZE * low * low + DUSK * lowest * lowest * 0.36;

  vec2 field = p * 26.0;
  float luck = hash(floor(field));
  vec2 toStar = (fract(field) - 0.2 - 0.6 * fract(luck * vec2(13.0, 71.0))) / (26.0 * max(pixel, 0.001));
  color += max(1.0 - dot(toStar, toStar) * 0.6, 0.0) * max(luck - 0.8, 0.0) * 3.2 * (1.0 - low);

  color = mix(color, color * 0.55 + HAZE * 0.12, towers(p, 31.0, 0.21));
  vec2 pane = p * vec2(17.0 * 7.0, 90.0);
  vec2 inPane = step(0.5, fract(pane + vec2(0.25, 0.0)));
  float lit = max(hash(floor(pane + vec2(0.25, 0.0))) - 0.8, 0.0) * inPane.x * inPane.y;
  vec3 facade = NIGHT + DUSK * lowest * lowest * lowest * lowest * 0.1 + mix(WINDOW, DUSK, step(0.12, lit)) * lit * 2.2;
  return mix(color, facade, towers(p, 17.0, 0.15));
}

vec3 ground(vec2 p, float pixel) {
  float nearness = -p.y + 0.012;
  vec2 tile = vec2(p.x * 1.5, 0.55) / nearness;
  tile.y += iLoopTime * FLOOR_HERTZ;
  // A line keeps its width in pixels, and dims where the tiles crowd together.
  vec2 perPixel = vec2(1.5 + abs(tile.x), 0.55 / nearness) * pixel / nearness;
  vec2 line = max(1.0 - abs(fract(tile) - 0.5) / (perPixel * 1.3 + 0.008), 0.0) * max(1.0 - perPixel * 4.0, 0.0);
  float mist = max(1.0 + p.y * 4.0, 0.0);
  mist *= mist * mist;
  return NIGHT + HAZE * 0.25 + mix(LINES, DUSK, mist) * max(line.x, line.y) * 0.42 + DUSK * mist * mist * 0.3 + HAZE * mist * 0.6;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float pixel = 1.0 / iResolution.y;
  vec2 p = (fragCoord - 0.5 * iResolution.xy) * pixel - vec2(0.0, HORIZON);
  vec3 color;
  if (p.y > 0.0) color = sky(p, pixel);
  else color = ground(p, pixel);
  // A little noise hides the bands of so dark a gradient.
  float dither = (fract(dot(fragCoord, vec2(0.754878, 0.56984))) - 0.5) / 255.0;
  fragColor = vec4(color * BRIGHTNESS + dither, 1.0);
}

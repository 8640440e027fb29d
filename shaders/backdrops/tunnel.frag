// Tunnel: a flight down a hexagonal shaft. Each level has its own colour, and each clear sends a ring out.

#pragma parameter BRIGHTNESS "Brightness" 0.8 0.0 2.0 0.05
#pragma parameter SPEED "Speed" 0.3 0.0 1.5 0.05
#pragma parameter SIDES "Sides" 6.0 3.0 12.0 1.0
#pragma parameter HUE "Hue" 0.0 0.0 1.0 0.01

const float TAU = 6.2831853;
const float TURN_HERTZ = 0.004;
const float HUE_PER_LEVEL = 0.11;
const vec3 DARK = vec3(0.012, 0.008, 0.03);

vec3 spectrum(float hue) {
  vec3 color = 0.55 + 0.45 * cos(TAU * (hue + vec3(0.0, 0.36, 0.62)));
  return color * color;
}

// A tube of light: a core at least a pixel wide, in a soft glow.
float tube(float distance, float width, float pixel) {
  return (1.0 - smoothstep(0.0, width + pixel, distance)) * width / (width + pixel * 0.5) + 0.3 * exp(-distance / (width * 7.0));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float pixel = 1.0 / iResolution.y;
  vec2 p = (fragCoord - 0.5 * iResolution.xy) * pixel;

  // Fold the picture onto one wall: `wall.x` runs out from the centre, and `wall.y` across.
  float sector = TAU / SIDES;
  float turn = atan(p.y, p.x + 1e-6) + TAU * iLoopTime * TURN_HERTZ;
  float angle = mod(turn, sector) - sector * 0.5;
  vec2 wall = length(p) * vec2(cos(angle), sin(angle)) + vec2(1e-4, 0.0);
  float away = 1.6 / wall.x;
  float travel = away + iLoopTime * SPEED;

  float toRing = abs(fract(travel) - 0.5) * wall.x / away;
  float toSeam = length(p) * sin(sector * 0.5 - abs(angle));
  float toRail = abs(abs(wall.y) - wall.x * tan(sector * 0.5) * 0.35);
  float dashes = 1.0 - smoothstep(0.16, 0.2, abs(fract(travel + 0.5) - 0.5));
  float width = wall.x * 0.007;

  float hue = HUE + (iLevel - 1.0) * HUE_PER_LEVEL + away * 0.075 - 0.06;
  vec3 near = spectrum(hue);
  // The walls are glossy, and take the light of the nearest ring.
  float sheen = pow(1.0 - abs(fract(travel) - 0.5) * 2.0, 3.0);
  vec3 color = near * (0.02 + 0.1 * sheen) * (0.7 + 0.5 * sin(turn - angle));
  color += (near + 0.12) * tube(toRing, width, pixel) + near * 0.25 * tube(toSeam, width * 0.4, pixel);
  color += spectrum(hue + 0.45) * 0.45 * dashes * tube(toRail, width * 0.45, pixel);
  color *= 1.0 - smoothstep(2.0, 12.0, away);

  color += spectrum(hue + 0.1) * 0.05 * exp(-wall.x * 5.0) * (1.0 - smoothstep(5.0, 30.0, away));
  color += near * 0.12 * iLastClear.x * exp(-abs(wall.x - iLastClear.y * 0.9) * 16.0 - iLastClear.y);
  float dither = fract(dot(fragCoord, vec2(0.618034, 0.414214))) - 0.5;
  fragColor = vec4(DARK + color * BRIGHTNESS + dither / 255.0, 1.0);
}

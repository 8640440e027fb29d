// Shockwave: a wall of glass bursts from the cleared rows, and a hard drop sends out a ripple.

#pragma parameter BEND "Refraction" 1.0 0.0 2.0 0.05
#pragma parameter GLOW "Glow strength" 1.0 0.0 2.0 0.05
#pragma parameter RIPPLE "Drop ripple" 1.0 0.0 2.0 0.05
#pragma color FRONT "Wave front" #40d8ff
#pragma color WAKE "Wake" #ff30b0

const int ROWS = 20;
const float WAVE_SECONDS = 1.1;
const float RIPPLE_SECONDS = 0.4;

// Lengths are in cells, from the well's bottom left. This is the way from the nearest cleared row to `p`.
vec2 fromClearedRows(vec2 p) {
  // A float's exponent is its highest bit, and `x & -x` leaves only the lowest.
  float top = float(ROWS) - floor(log2(float(iClearedRows & -iClearedRows) + 0.5));
  float bottom = float(ROWS - 1) - floor(log2(float(iClearedRows) + 0.5));
  return p - clamp(p, vec2(1.5, bottom + 0.5), vec2(8.5, top - 0.5));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float cellPx = max(iWell.w / float(ROWS), 1.0);
  vec2 p = (fragCoord - iWell.xy) / cellPx;
  vec2 shift = vec2(0.0);
  vec3 light = vec3(0.0);

  // A clear has one front, so a pixel brightens once for it. The game spaces clears a third of a second apart.
  float age = iLastClear.y / WAVE_SECONDS;
  if (age < 1.0 && iClearedRows != 0) {
    vec2 away = fromClearedRows(p);
    float left = 1.0 - age;
    float power = (0.5 + 0.125 * iLastClear.x) * left * smoothstep(0.0, 0.04, age);
    float radius = (14.0 + 3.0 * iLastClear.x) * (1.0 - left * left);
    float behind = radius - length(away);
    float across = behind / (0.7 + 1.6 * age);
    vec2 outwards = away / max(length(away), 0.5);
    shift += outwards * across * exp(-across * across) * 1.3 * power;

    float angle = atan(away.y, away.x + 1e-4) + p.x * 0.05;
    float rays = 0.75 + 0.15 * sin(angle * 31.0 + 2.0 * sin(angle * 11.0)) + 0.1 * sin(angle * 83.0);
    float wake = smoothstep(-0.15, 0.1, behind) * exp(-max(across, 0.0) * 0.45) * rays;
    vec3 front = FRONT * exp(-abs(across) * 2.6) * 1.3 + exp(-abs(behind) * 11.0) * 1.6;
    light = (front + mix(WAKE, FRONT, exp(-abs(across) * 1.5)) * wake * 1.1) * power * GLOW;
  }

  // Locks may come faster than three a second, so a ripple only bends the picture, and adds no light.
  float rippleAge = iLastLock.w / RIPPLE_SECONDS;
  if (rippleAge < 1.0) {
    vec2 away = p - vec2(iLastLock.x + 0.5, float(ROWS) - 0.5 - iLastLock.y);
    float across = (1.0 + 6.0 * rippleAge - length(away)) / 0.9;
    float power = min(iLastLock.z / 12.0, 1.0) * (1.0 - rippleAge) * RIPPLE;
    shift += away / max(length(away), 0.5) * across * exp(-across * across) * 0.3 * power;
  }

  // Glass bends blue further than red.
  vec2 uv = fragCoord / iResolution.xy;
  vec2 bent = shift * BEND * cellPx / iResolution.xy;
  vec3 scene = vec3(
    texture(iChannel0, uv + bent * 0.8).r,
    texture(iChannel0, uv + bent).g,
    texture(iChannel0, uv + bent * 1.2).b
  );
  fragColor = vec4(1.0 - (1.0 - scene) * exp(-light), 1.0);
}

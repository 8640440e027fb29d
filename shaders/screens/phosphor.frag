// Phosphor: whatever moves leaves an afterglow, which cools to the colour of an oscilloscope.

#pragma pass common
#pragma parameter SECONDS "Afterglow" 0.45 0.1 1.5 0.05
#pragma parameter GLOW "Glow strength" 1.0 0.0 2.0 0.05
#pragma color PHOSPHOR "Phosphor" #30ffc0

const vec2 CELLS = vec2(10.0, 20.0);

float peak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

#pragma pass buffer_a
// The brightest that each pixel has lately been.
#pragma channel 0 scene
#pragma channel 1 buffer_a
#pragma channel 2 board nearest

const float BEAM_SECONDS = 0.04;

// A hard drop takes no time, so the way that it came is drawn in.
vec3 dropBeam(vec2 fragCoord) {
  if (iLastLock.w > BEAM_SECONDS + iTimeDelta || iLastLock.z < 1.0 || iWell.z == 0.0) return vec3(0.0);
  vec2 middle = vec2(iLastLock.x + 0.5, CELLS.y - 0.5 - iLastLock.y);
  vec2 away = (fragCoord - iWell.xy) / iWell.zw * CELLS - middle;
  float along = away.y / iLastLock.z;
  float strands = 0.6 + 0.25 * sin(away.x * 23.0) + 0.15 * sin(away.x * 53.0);
  float beam = (1.0 - smoothstep(0.5, 1.4, abs(away.x))) * smoothstep(0.0, 1.5, away.y) * max(1.0 - along, 0.0);
  vec4 piece = texture(iChannel2, middle / CELLS);
  return mix(PHOSPHOR, piece.rgb, piece.a) * beam * strands * 1.2;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  vec3 last = texture(iChannel1, uv).rgb;
  float kept = exp(-iTimeDelta / SECONDS);
  // Time stands under reduced motion, and then nothing trails. The first texel remembers the time, to tell.
  bool isRunning = abs(texelFetch(iChannel1, ivec2(0), 0).r - fract(iLoopTime)) > 0.001;
  vec3 faded = isRunning ? mix(PHOSPHOR * peak(last), last, kept) * kept : vec3(0.0);
  vec3 scene = texture(iChannel0, uv).rgb;
  // What still shines keeps its own colour.
  vec3 now = max(scene, dropBeam(fragCoord));
  fragColor = vec4(peak(now) >= peak(faded) ? now : faded, max(peak(faded), peak(now)) - peak(scene));
  if (ivec2(fragCoord) == ivec2(0)) fragColor = vec4(fract(iLoopTime), 0.0, 0.0, 0.0);
}

#pragma pass image
#pragma channel 0 scene
#pragma channel 1 buffer_a

// The buffer's alpha says how much brighter it is than the scene.
vec3 afterglow(vec2 uv) {
  vec4 held = texture(iChannel1, uv);
  vec3 hue = held.rgb / max(peak(held.rgb), 0.01);
  // White would fade through grey, so it takes the phosphor's colour at once.
  return mix(hue, PHOSPHOR, min(hue.r, min(hue.g, hue.b))) * held.a;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  vec2 reach = 0.004 * iResolution.y / iResolution.xy;
  vec3 soft = afterglow(uv + reach * vec2(1.0, 0.4)) + afterglow(uv - reach * vec2(1.0, 0.4));
  soft += afterglow(uv + reach * vec2(-0.4, 1.0)) + afterglow(uv - reach * vec2(-0.4, 1.0));
  // It stays dimmer than a block, so that it is never taken for one.
  vec3 trail = (afterglow(uv) * 0.6 + soft * 0.17) * GLOW;
  vec3 scene = texture(iChannel0, uv).rgb;
  fragColor = vec4(1.0 - (1.0 - scene) * exp(-trail), 1.0);
}

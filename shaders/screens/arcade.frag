// Arcade: a curved CRT, with scan lines, phosphor stripes and light caught in its glass. It does not flicker.

#pragma parameter CURVE "Curvature" 0.5 0.0 1.0 0.05
#pragma parameter SCAN "Scan line depth" 0.7 0.0 1.0 0.05
#pragma parameter STRIPES "Phosphor stripes" 0.3 0.0 1.0 0.05
#pragma parameter FRINGE "Misconvergence" 0.5 0.0 2.0 0.05
#pragma parameter HALATION "Bloom" 1.0 0.0 3.0 0.05
#pragma channel 0 scene mipmap

const float TURN = 6.2831853;
const float SCAN_LINES = 260.0;
const float CORNER_RADIUS = 0.06;

// Light adds up in linear units, which are about the square of a pixel's value.
vec3 lightAt(vec2 uv, float level) {
  vec3 color = textureLod(iChannel0, uv, level).rgb;
  return color * color;
}

// The light that has scattered inside the glass.
vec3 halation(vec2 uv) {
  float level = log2(iResolution.y / 60.0);
  vec2 reach = 0.014 * iResolution.y / iResolution.xy;
  vec3 sum = lightAt(uv + reach * vec2(1.0, 0.4), level) + lightAt(uv - reach * vec2(1.0, 0.4), level);
  return (sum + lightAt(uv + reach * vec2(-0.4, 1.0), level) + lightAt(uv - reach * vec2(-0.4, 1.0), level)) / 4.0;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  // The middle of the tube keeps its size, so the well stays by its captions.
  vec2 flatPos = fragCoord / iResolution.xy * 2.0 - 1.0;
  vec2 pos = flatPos * (1.0 + CURVE * vec2(0.11, 0.17) * flatPos.yx * flatPos.yx + CURVE * 0.03 * flatPos * flatPos);
  vec2 uv = pos * 0.5 + 0.5;

  // The three beams land a little apart.
  vec2 apart = vec2(FRINGE * (0.0012 + 0.002 * pos.x * pos.x) * iResolution.y / iResolution.x, 0.0);
  vec3 color = vec3(lightAt(uv + apart, 0.0).r, lightAt(uv, 0.0).g, lightAt(uv - apart, 0.0).b);

  // A line is a whole number of pixels high, or it would beat against them. A bright beam is wider.
  float linePx = max(round(iResolution.y / SCAN_LINES), 3.0);
  float between = 0.5 + 0.5 * cos(TURN * uv.y * iResolution.y / linePx);
  color *= (1.0 - SCAN * between * (1.0 - 0.45 * sqrt(color))) * (1.0 + 0.6 * SCAN);
  float stripe = floor(fragCoord.x / max(floor(linePx / 3.0), 1.0));
  color *= 1.0 + STRIPES * cos(TURN * (stripe - vec3(0.0, 1.0, 2.0)) / 3.0);

  vec3 scattered = halation(uv);
  color += scattered * 0.4 * HALATION + vec3(0.0012, 0.0014, 0.0024) * (1.0 - between);
  vec2 dimmed = 1.0 - pow(min(abs(pos), 1.0), vec2(6.0)) * 0.55;
  color *= dimmed.x * dimmed.y;
  // A window behind the player shows in the glass.
  vec2 toWindow = (pos - vec2(-0.55, 0.7)) * vec2(1.6, 2.6);
  color += vec3(0.004, 0.006, 0.017) * exp(-2.0 * dot(toWindow, toWindow));

  // The bezel's lip catches the picture's light.
  vec2 past = (abs(pos) - 1.0) * 0.5 * iResolution.xy / iResolution.y + CORNER_RADIUS;
  float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - CORNER_RADIUS;
  float lip = smoothstep(0.002, 0.008, outside) * exp(-55.0 * max(outside, 0.0));
  vec3 bezel = vec3(0.0006) + (scattered * 0.5 + vec3(0.009, 0.008, 0.022)) * lip;
  color = mix(color, bezel, smoothstep(-0.004, 0.001, outside));
  fragColor = vec4(sqrt(color), 1.0);
}

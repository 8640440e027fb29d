// Bloom: light spills around whatever is bright, as it does in a lens.

#pragma parameter STRENGTH "Glow strength" 1.0 0.0 3.0 0.05
#pragma parameter SPREAD "Spread" 0.85 0.4 1.3 0.05
#pragma parameter STREAK "Lens streak" 0.5 0.0 2.0 0.05
#pragma channel 0 scene mipmap

const int LEVELS = 5;
// The finest blur has texels this many to the picture's height, and each next one half as many.
const float FINEST_ROWS = 180.0;
const vec3 STREAK_TINT = vec3(0.45, 0.65, 1.0);

// A mipmap is a blur that the GPU has already made. Four reads make a cubic filter, which hides its square texels.
vec3 blurred(vec2 uv, float level) {
  vec2 size = vec2(textureSize(iChannel0, int(level)));
  vec2 at = uv * size - 0.5;
  vec2 f = fract(at), g = 1.0 - f;
  vec2 second = 2.0 / 3.0 - f * f * (1.0 - 0.5 * f), last = f * f * f / 6.0;
  vec2 share = g * g * g / 6.0 + second;
  vec2 low = (floor(at) - 0.5 + second / share) / size;
  vec2 high = (floor(at) + 1.5 + last / (1.0 - share)) / size;
  vec3 below = mix(textureLod(iChannel0, vec2(high.x, low.y), level), textureLod(iChannel0, low, level), share.x).rgb;
  vec3 above = mix(textureLod(iChannel0, high, level), textureLod(iChannel0, vec2(low.x, high.y), level), share.x).rgb;
  return mix(above, below, share.y);
}

float peak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Dim light spills far less than bright, so the dark stays dark. Most of its grey is left out, or a stack would fog.
vec3 spill(vec3 color) {
  return (color - 0.7 * min(color.r, min(color.g, color.b))) * smoothstep(0.0, 0.5, peak(color));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  float finest = max(round(log2(iResolution.y / FINEST_ROWS)), 0.0);

  vec3 glow = vec3(0.0);
  float weight = 0.58;
  for (int i = 0; i < LEVELS; i++) {
    glow += spill(blurred(uv, finest + float(i))) * weight;
    weight *= SPREAD * 1.2;
  }

  vec3 streak = vec3(0.0);
  for (float i = -3.5; i < 4.0; i++) {
    vec2 along = vec2(i * 0.03 * iResolution.y / iResolution.x, 0.0);
    streak += spill(textureLod(iChannel0, uv + along, finest + 2.5).rgb) * (4.0 - abs(i)) / 16.0;
  }

  // Light is added as on film: it nears white, and never clips.
  vec3 scene = textureLod(iChannel0, uv, 0.0).rgb;
  vec3 light = (glow + streak * STREAK_TINT * STREAK) * STRENGTH;
  // What is lit already takes little more, so that blocks keep their colours.
  light *= 1.0 - 0.85 * sqrt(peak(scene));
  fragColor = vec4(1.0 - (1.0 - scene) * exp(-light), 1.0);
}

// None: the picture as it is. Edit this, and you have a screen of your own.
// A screen is drawn last, and iChannel0 holds the finished picture.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  vec3 color = texture(iChannel0, uv).rgb;
  fragColor = vec4(color, 1.0);
}

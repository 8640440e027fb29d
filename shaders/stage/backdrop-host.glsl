// Stands before every pass of a backdrop or a screen. As on Shadertoy, the Image's alpha is ignored.

// Calls the pass's mainImage() or mainCubemap().
void jfso_image(inout vec4 color, vec2 fragCoord);

out vec4 jfso_color;

#ifdef JFSO_CUBE
uniform int jfso_face;

// Through a pixel of this face, as GL lays out a cubemap.
vec3 jfso_ray(vec2 fragCoord) {
  vec2 p = fragCoord / iResolution.xy * 2.0 - 1.0;
  float side = jfso_face % 2 == 0 ? 1.0 : -1.0;
  if (jfso_face < 2) return normalize(vec3(side, -p.y, -p.x * side));
  if (jfso_face < 4) return normalize(vec3(p.x, side, p.y * side));
  return normalize(vec3(p.x * side, -p.y, side));
}
#endif

void main() {
  vec4 color = vec4(0.0);
  jfso_image(color, gl_FragCoord.xy);
#if defined(JFSO_BUFFER) || defined(JFSO_CUBE)
  jfso_color = color;
#else
  jfso_color = vec4(color.rgb, 1.0);
#endif
}

// Stands before every backdrop. As on Shadertoy, the alpha that it gives is ignored.

// Calls the backdrop's mainImage().
void jfso_image(inout vec4 color, vec2 fragCoord);

out vec4 jfso_color;

void main() {
  vec4 color = vec4(0.0);
  jfso_image(color, gl_FragCoord.xy);
  jfso_color = vec4(color.rgb, 1.0);
}

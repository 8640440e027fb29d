// Stands before every backdrop. As on Shadertoy, the alpha that it gives is ignored.

void mainImage(out vec4 fragColor, in vec2 fragCoord);

out vec4 jfso_color;

void main() {
  vec4 color = vec4(0.0, 0.0, 0.0, 1.0);
  mainImage(color, gl_FragCoord.xy);
  jfso_color = vec4(color.rgb, 1.0);
}

// A RetroArch pass of our own. It reduces the scene to the source, and stretches a last pass to the screen.

#if defined(VERTEX)
in vec4 VertexCoord;
in vec2 TexCoord;
out vec2 uv;
uniform mat4 MVPMatrix;

void main() {
  gl_Position = MVPMatrix * VertexCoord;
  uv = TexCoord;
}
#else
in vec2 uv;
out vec4 color;
uniform sampler2D Texture;
uniform vec2 InputSize;
uniform vec2 OutputSize;

void main() {
  // Each tap is the mean of two texels by two. Together they cover the pixel, so thin lines do not flicker.
  vec2 taps = clamp(ceil(InputSize / OutputSize / 2.0), 1.0, 8.0);
  vec3 sum = vec3(0.0);
  for (float row = 0.5; row < taps.y; row++) {
    for (float col = 0.5; col < taps.x; col++) {
      sum += textureLod(Texture, uv + (vec2(col, row) / taps - 0.5) / OutputSize, 0.0).rgb;
    }
  }
  color = vec4(sum / (taps.x * taps.y), 1.0);
}
#endif

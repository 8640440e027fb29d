out vec2 uv;

void main() {
  uv = quadCorner() * 0.5 + 0.5;
  gl_Position = vec4(quadCorner(), 0.0, 1.0);
}

void main() {
  gl_Position = vec4(quadCorner(), 0.0, 1.0);
}

// Follows the host's vertex stage. While the probe runs, the first quad covers the whole target.

#undef main
uniform float jfso_probeMode;

void main() {
  jfso_hostMain();
  if (jfso_probeMode != 0.0) gl_Position = vec4(quadCorner(), 0.0, 1.0);
}

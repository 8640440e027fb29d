// Shows a channel's texture, flat: a cubemap as a panorama, and a volume by its middle slice.

uniform highp JFSO_SAMPLER iChannel0;

in vec2 uv;
out vec4 color;

vec4 colorOf(highp sampler2D picture) {
  return texture(picture, uv);
}

vec4 colorOf(highp sampler3D volume) {
  return texture(volume, vec3(uv, 0.5));
}

vec4 colorOf(highp samplerCube sky) {
  vec2 angles = (uv - 0.5) * radians(vec2(360.0, 180.0));
  return texture(sky, vec3(sin(angles.x) * cos(angles.y), sin(angles.y), cos(angles.x) * cos(angles.y)));
}

void main() {
  color = vec4(colorOf(iChannel0).rgb, 1.0);
}

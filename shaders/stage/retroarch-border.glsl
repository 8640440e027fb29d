// Lookups that clamp to a border of zeros (see borders.ts). In `border`, xy is how fast the picture fades at its
// edge, per unit of uv, and z is what is left of it right on the edge. (0, 0, 1) is no border.

float jfso_inside(vec3 border, vec2 uv) {
  vec2 shares = clamp(min(uv, 1.0 - uv) * border.xy + border.z, 0.0, 1.0);
  return shares.x * shares.y;
}

vec4 jfso_texture(sampler2D picture, vec3 border, vec2 uv) {
  return texture(picture, uv) * jfso_inside(border, uv);
}

#ifdef JFSO_FRAGMENT
vec4 jfso_texture(sampler2D picture, vec3 border, vec2 uv, float bias) {
  return texture(picture, uv, bias) * jfso_inside(border, uv);
}
#endif

vec4 jfso_textureLod(sampler2D picture, vec3 border, vec2 uv, float lod) {
  return textureLod(picture, uv, lod) * jfso_inside(border, uv);
}

vec4 jfso_textureGrad(sampler2D picture, vec3 border, vec2 uv, vec2 dx, vec2 dy) {
  return textureGrad(picture, uv, dx, dy) * jfso_inside(border, uv);
}

// An offset must be a constant, which a parameter is not.
#define jfso_insideAt(s, border, uv, offset) jfso_inside(border, (uv) + vec2(offset) / vec2(textureSize(s, 0)))
#define jfso_textureOffset(s, border, uv, offset) (textureOffset(s, uv, offset) * jfso_insideAt(s, border, uv, offset))
#define jfso_textureLodOffset(s, border, uv, lod, offset) (textureLodOffset(s, uv, lod, offset) * jfso_insideAt(s, border, uv, offset))

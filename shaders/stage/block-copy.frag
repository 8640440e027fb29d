// Draws blocks that are all baked: each pixel is one texel of the sheet.

uniform mediump sampler2D jfso_sheet;

in vec2 jfso_pos;
flat in ivec4 jfso_facts;
out vec4 color;

void main() {
  color = texelFetch(jfso_sheet, ivec2(gl_FragCoord.xy) + jfso_facts.zw, 0);
#ifdef JFSO_SKIP_COVERED_HALO
  color = mix(color, vec4(0.0), bvec4(jfso_isCovered(jfso_pos, jfso_facts.y)));
#endif
}

// Draws blocks that are all baked: each pixel is one texel of the sheet.

uniform mediump sampler2D jfso_sheet;

in vec2 jfso_pos, jfso_sheetUv;
flat in ivec4 jfso_facts;
out vec4 color;

void main() {
  // Without a GPU, this is quicker than texelFetch at gl_FragCoord.
  color = textureLod(jfso_sheet, jfso_sheetUv, 0.0);
#ifdef JFSO_SKIP_COVERED_HALO
  color = mix(color, vec4(0.0), bvec4(jfso_isCovered(jfso_pos, jfso_facts.y)));
#endif
}

export const fileOf = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

/** A pass whose pixel is `color`, which may read `uv`. */
export const passOf = (color, declarations = '') => `#if defined(VERTEX)
attribute vec4 VertexCoord;
attribute vec4 TexCoord;
varying vec2 uv;
uniform mat4 MVPMatrix;
void main() { gl_Position = MVPMatrix * VertexCoord; uv = TexCoord.xy; }
#elif defined(FRAGMENT)
varying vec2 uv;
uniform sampler2D Texture;
${declarations}
void main() { gl_FragColor = ${color}; }
#endif
`;

export const COPY = passOf('texture2D(Texture, uv)');

/** The one-string form. The passes are named p0, p1 and so on. */
export function screenOf(passes, keys = '') {
  const names = passes.map((_, index) => `shader${index} = p${index}`).join('\n');
  const shaders = passes.map((code, index) => `#pragma retroarch shader p${index}\n${code}`);
  return ['#pragma retroarch preset', `shaders = ${passes.length}`, names, keys, ...shaders].join('\n');
}

import { MAX_SOURCE_CHARS, plainGlsl, withUnixLines } from '../../shader/plain-glsl.ts';
import { readPragmas } from '../../shader/pragmas.ts';
import { isHeading, LAYERS, type Layer } from '../../shader/prepare.ts';
import { tunedValue, type Values } from '../../shader/values.ts';
import { decodeText } from '../../storage/decode-text.ts';
import { Refusal } from './refusal.ts';

/** Room for the longest shader in any encoding. */
const MAX_FILE_BYTES = 1_000_000;

function glslNumber(value: number): string {
  const text = String(Number(value.toPrecision(7)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** The same text, with each tuned value as its pragma's initial one. */
export function writeFrag(source: string, values: Values): string {
  const lines = withUnixLines(source).split('\n');
  for (const tunable of readPragmas(plainGlsl(source)).tunables) {
    const value = tunedValue(tunable, values);
    if (value === tunable.initial || isHeading(tunable)) continue;
    const written = typeof value === 'number' ? glslNumber(value) : value;
    const initial = /("[^"]*"(?:\s|\\\n|\/\*.*?\*\/)*)[-+#.\w]+/;
    // A pragma may go on over the next lines.
    let end = tunable.line;
    while (lines[end - 1].endsWith('\\') && end < lines.length) end++;
    const pragma = lines.slice(tunable.line - 1, end).join('\n');
    lines.splice(tunable.line - 1, end - tunable.line + 1, ...pragma.replace(initial, `$1${written}`).split('\n'));
  }
  return lines.join('\n');
}

/** Its entry point tells which layer a shader is for. A macro may stand for the entry point's name. */
export function layerOfSource(source: string): Layer | null {
  const code = plainGlsl(source);
  const macros = code.match(/^ *# *define\b.*/gm)?.join('\n') ?? '';
  const hasOurBlock = /\bBlock\b/.test(code) && !/\bstruct\s+Block\b/.test(code);
  // A backdrop may well have a function called shade.
  if (hasOurBlock && /\bshade\s*\(\s*(\w+\s+)*Block\b/.test(code)) return 'block';
  if (hasOurBlock && /\bshade\b/.test(code) && /\b(shade|Block)\b/.test(macros)) return 'block';
  return /\bmainImage\s*\(/.test(code) || /\bmainImage\b/.test(macros) ? 'backdrop' : null;
}

/** Throws a Refusal. Where macros hide the entry point altogether, `compiles` decides the layer. */
export async function readFrag(
  file: Blob,
  compiles: (layer: Layer, source: string) => Promise<boolean>,
): Promise<{ layer: Layer; source: string }> {
  if (file.size > MAX_FILE_BYTES) throw new Refusal('tooLarge');
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), { orLatin1: true });
  // DOS editors end a file with Ctrl+Z.
  const source = withUnixLines(text).replace(/\cZ$/, '');
  if (source.includes('\0')) throw new Refusal('binary');
  if (source.length > MAX_SOURCE_CHARS) throw new Refusal('tooLarge');
  const layer = layerOfSource(source);
  if (layer) return { layer, source };
  for (const one of LAYERS) if (await compiles(one, source)) return { layer: one, source };
  throw new Refusal('notShader');
}

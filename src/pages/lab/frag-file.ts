import { decodeText } from '../../engine/decode-text.ts';
import { layerOfSource } from '../../shader/import/layer-of-source.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../../shader/plain-glsl.ts';
import { LAYERS, type Layer } from '../../shader/prepare.ts';
import { Refusal } from './refusal.ts';

/** Room for the longest shader in any encoding. */
const MAX_FILE_BYTES = 1_000_000;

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

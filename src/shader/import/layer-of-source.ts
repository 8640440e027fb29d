import type { Layer } from '../layers.ts';
import { plainGlsl } from '../plain-glsl.ts';
import { isRetroArch } from '../retroarch/sections.ts';
import { readChannels } from '../sections.ts';

const SCREEN_NOTE = '// layer: screen';

/** Its entry point tells which layer a shader is for. A macro may stand for the entry point's name. */
export function layerOfSource(source: string): Layer | null {
  if (isRetroArch(source)) return 'screen';
  const code = plainGlsl(source);
  const macros = code.match(/^ *# *define\b.*/gm)?.join('\n') ?? '';
  const hasOurBlock = /\bBlock\b/.test(code) && !/\bstruct\s+Block\b/.test(code);
  // A backdrop may well have a function called shade.
  if (hasOurBlock && /\bshade\s*\(\s*(\w+\s+)*Block\b/.test(code)) return 'block';
  if (hasOurBlock && /\bshade\b/.test(code) && /\b(shade|Block)\b/.test(macros)) return 'block';
  if (!/\bmainImage\s*\(/.test(code) && !/\bmainImage\b/.test(macros)) return null;
  // Nothing is drawn before a backdrop, so only a screen has a scene to read.
  const readsScene = readChannels(source).some((channel) => channel.source === 'scene');
  return readsScene || source.includes(SCREEN_NOTE) ? 'screen' : 'backdrop';
}

/** A screen may read the scene without a pragma. Its file then says what it is, or it would open as a backdrop. */
export function withLayerNote(source: string, layer: Layer): string {
  return layer === 'screen' && layerOfSource(source) === 'backdrop' ? `${source}\n${SCREEN_NOTE}\n` : source;
}

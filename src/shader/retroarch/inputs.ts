import type { Preset } from './preset.ts';
import { programName } from './translate.ts';

/** The scene as it was `age` frames ago, or a pass's output in this frame (`age` 0) or the last. */
export type Picture = { kind: 'source'; age: number } | { kind: 'pass'; index: number; age: number };
export type Input = Picture | { kind: 'texture'; index: number };

/** `PrevTexture` is one frame old, and `Prev6Texture` seven. */
const MAX_AGE = 7;

/** The scene counts as the output of pass -1. */
function outputOf(index: number): Picture {
  return index < 0 ? { kind: 'source', age: 0 } : { kind: 'pass', index, age: 0 };
}

function pictureNamed(prefix: string, { passes, feedbackPass }: Preset, reader: number): Picture | null {
  const [, word, digits] = /^(|Orig|Pass|PassPrev|Prev|Feedback|PassFeedback)(\d*)$/.exec(prefix) ?? [];
  const number = Number(digits);
  if (word === '' && !digits) return outputOf(reader - 1);
  if (word === 'Orig') return outputOf(-1);
  // Pass1 is the first pass's output, and PassPrev1 is this pass's own input.
  if (word === 'Pass' && number <= reader) return outputOf(number - 1);
  if (word === 'PassPrev' && number >= 1 && number <= reader + 1) return outputOf(reader - number);
  if (word === 'Prev' && number < MAX_AGE) return { kind: 'source', age: number + 1 };
  if (word === 'Feedback') return { kind: 'pass', index: feedbackPass ?? reader, age: 1 };
  if (word === 'PassFeedback' && passes[number]) return { kind: 'pass', index: number, age: 1 };

  const index = passes.findIndex(({ alias }) => alias && (prefix === alias || prefix === `${alias}Feedback`));
  if (index >= 0 && prefix !== passes[index].alias) return { kind: 'pass', index, age: 1 };
  return index >= 0 && index < reader ? outputOf(index) : null;
}

/** What a sampler of the pass `reader` reads. One of no known name gets the pass's input, as in RetroArch. */
export function inputOfSampler(name: string, preset: Preset, reader: number): Input {
  const index = preset.textures.findIndex((texture) => programName(texture.name) === name);
  if (index >= 0) return { kind: 'texture', index };
  return pictureNamed(name.replace(/Texture$/, ''), preset, reader) ?? outputOf(reader - 1);
}

/** The picture whose size a uniform holds, or null. No texture here is padded, so both of its sizes are the same. */
export function pictureOfSize(name: string, preset: Preset, reader: number): Picture | null {
  const prefix = /^(\w*?)(Texture|Input)Size$/.exec(name)?.[1];
  return prefix === undefined ? null : pictureNamed(prefix, preset, reader);
}

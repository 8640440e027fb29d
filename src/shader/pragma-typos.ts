import { plainGlsl } from './plain-glsl.ts';
import { PRAGMA_NAMES } from './pragmas.ts';
import { type Problem, problem } from './problems.ts';

/** A name gets one slip of the fingers for every so many letters. */
const LETTERS_PER_SLIP = 4;

/** Whether `a` becomes `b` with so many letters dropped, added, changed or swapped. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b || slips === 0) return a === b;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const swapped = a.slice(1, 2) + a.slice(0, 1) + a.slice(2);
  const tries = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [swapped, b],
  ];
  return tries.some(([from, to]) => isWithin(slips - 1, from, to));
}

function isNear(word: string, name: string): boolean {
  const isCutShort = word.length >= LETTERS_PER_SLIP && name.startsWith(word);
  return isCutShort || isWithin(Math.floor(name.length / LETTERS_PER_SLIP), word, name);
}

/** Warns of each pragma that is nearly one of ours. Any other belongs to another program, and is passed over. */
export function mistypedPragmas(source: string): Problem[] {
  return plainGlsl(source)
    .split('\n')
    .flatMap((text, index) => {
      const word = /^ *# *pragma +([\w-]+)/.exec(text)?.[1].toLowerCase();
      const meant = word && !PRAGMA_NAMES.includes(word) && PRAGMA_NAMES.find((name) => isNear(word, name));
      return meant ? problem('warning', 'typo', index + 1, meant) : [];
    });
}

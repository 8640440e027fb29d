import * as v from 'valibot';
import type { Format, Saved } from '../saved.ts';

const MOST_KEPT = 100;

const schema = v.object({
  verdicts: v.optional(v.record(v.string(), v.picklist(['insisted', 'hung', 'context', 'crawled'])), {}),
});

/** What shaders have done on this machine, by a hash of their text. It is no part of a backup. */
export type Verdicts = v.InferOutput<typeof schema>;
export type Verdict = Verdicts['verdicts'][string];

export const VERDICTS_FORMAT: Format<Verdicts> = { key: 'jfso.verdicts', version: 1, schema };

/** FNV-1a, and the length. */
function keyOf(source: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < source.length; i++) hash = Math.imul(hash ^ source.charCodeAt(i), 0x01000193);
  return `${source.length}:${(hash >>> 0).toString(36)}`;
}

export function verdictOn(saved: Saved<Verdicts>, source: string): Verdict | undefined {
  saved.reload();
  return saved.value.verdicts[keyOf(source)];
}

export function setVerdict(saved: Saved<Verdicts>, source: string, verdict: Verdict | undefined): void {
  const key = keyOf(source);
  saved.update(({ verdicts }) => {
    const others = Object.entries(verdicts).filter(([other]) => other !== key);
    return { verdicts: Object.fromEntries([...others.slice(-MOST_KEPT), ...(verdict ? [[key, verdict]] : [])]) };
  });
}

import * as v from 'valibot';
import type { FailureLog, Outcome } from '../../shader/problems.ts';
import type { Saved, SavedFormat } from '../saved.ts';
import { isPresetText } from './presets.ts';

const MOST_KEPT = 100;
const STORED_AS = { forced: 'insisted', hung: 'hung', context: 'context', slowFrames: 'crawled' } as const;

const schema = v.object({
  verdicts: v.optional(v.record(v.string(), v.picklist(Object.values(STORED_AS))), {}),
});

/** What shaders have done on this machine, by a hash of their text. It is no part of a backup. */
export type ShaderFailures = v.InferOutput<typeof schema>;

export const SHADER_FAILURES_FORMAT: SavedFormat<ShaderFailures> = { key: 'jfso.verdicts', version: 1, schema };

/** FNV-1a, and the length. */
function keyOf(source: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < source.length; i++) hash = Math.imul(hash ^ source.charCodeAt(i), 0x01000193);
  return `${source.length}:${(hash >>> 0).toString(36)}`;
}

export function outcomeIn({ verdicts }: ShaderFailures, source: string): Outcome | undefined {
  const stored = verdicts[keyOf(source)];
  return (Object.keys(STORED_AS) as Outcome[]).find((outcome) => STORED_AS[outcome] === stored);
}

export function createFailureLog(saved: Saved<ShaderFailures>): FailureLog {
  return {
    isExempt: isPresetText,
    get(source) {
      saved.reload();
      return outcomeIn(saved.value, source);
    },
    set(source, outcome) {
      const key = keyOf(source);
      saved.update(({ verdicts }) => {
        const others = Object.entries(verdicts).filter(([other]) => other !== key);
        const added = outcome ? [[key, STORED_AS[outcome]]] : [];
        return { verdicts: Object.fromEntries([...others.slice(-MOST_KEPT), ...added]) };
      });
    },
  };
}

import type { Action } from '../engine/actions.ts';
import type { KeyEntry } from '../engine/log.ts';

/** What these do depends on how long they are held. */
const REPEATING: readonly Action[] = ['left', 'right', 'softDrop'];

function withoutPauses(keys: readonly KeyEntry[]): KeyEntry[] {
  const held = new Set<Action>();
  let pausedMs = 0;
  return keys.map((key, index) => {
    if (index > 0 && held.size === 0) pausedMs += key.time - keys[index - 1].time;
    if (key.type === 'release') held.delete(key.action);
    else if (REPEATING.includes(key.action)) held.add(key.action);
    return { ...key, time: key.time - pausedMs };
  });
}

/** The keys, moved to between two times: as they were spaced, or else without their pauses. None if neither fits. */
export function fitKeys(keys: readonly KeyEntry[], fromMs: number, untilMs: number): KeyEntry[] {
  const delayMs = Math.max(fromMs - keys[0].time, 0);
  const delayed = keys.map((key) => ({ ...key, time: key.time + delayMs }));
  return [delayed, withoutPauses(delayed)].find((all) => all.every(({ time }) => time <= untilMs)) ?? [];
}

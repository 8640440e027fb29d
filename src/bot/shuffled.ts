import { nextBelow, type Random } from '../engine/random.ts';

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(nextBelow(random, left.length), 1)[0]);
}

/** Counts by key. A key is forgotten at 0, so that addresses that have gone cost nothing. Returns the new count. */
export function tally(counts: Map<string, number>, key: string, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}

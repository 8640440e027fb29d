/** Long enough for a page that is being reloaded to have let go. */
const PATIENCE_MS = 400;

/**
 * Makes a game this tab's own, until it is released or the tab dies. Resolves to the way to
 * release it, or to null if another tab has it. Over plain HTTP there are no locks, and it always succeeds.
 */
export function claim(id: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    navigator.locks
      .request(`jfso ${id}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => resolve(null));
  });
}

/** Long enough for a page that is being reloaded to have let go. */
const PATIENCE_MS = 400;

type Claim = (() => void) | null;

function request(id: string, options: LockOptions): Promise<Claim> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): unknown => (lock ? new Promise<void>(resolve) : resolve(null));
    navigator.locks.request(`jfso ${id}`, options, hold).catch(() => resolve(null));
  });
}

/**
 * Makes a game this tab's own, until it is released or the tab dies. Resolves to the way to
 * release it, or to null if another tab has it. Over plain HTTP there are no locks, and it always succeeds.
 */
export async function claim(id: string): Promise<Claim> {
  if (!navigator.locks) return () => {};
  // A busy machine can take longer than our patience to grant even a free lock, so the first try has no deadline.
  return (await request(id, { ifAvailable: true })) ?? request(id, { signal: AbortSignal.timeout(PATIENCE_MS) });
}

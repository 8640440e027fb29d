/** Long enough for a page that is being reloaded to have let go. */
const WAIT_MS = 400;

/** The way to release a lock, or null if another tab holds it. */
export type Unlock = (() => void) | null;

function request(id: string, options: LockOptions): Promise<Unlock> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): unknown => (lock ? new Promise<void>(resolve) : resolve(null));
    navigator.locks.request(`jfso ${id}`, options, hold).catch(() => resolve(null));
  });
}

/** Makes a game this tab's own, until it is unlocked or the tab dies. Plain HTTP has no locks: it always succeeds. */
export async function lockGame(id: string): Promise<Unlock> {
  if (!navigator.locks) return () => {};
  // A busy machine can take longer than WAIT_MS to grant even a free lock, so the first try has no deadline.
  return (await request(id, { ifAvailable: true })) ?? request(id, { signal: AbortSignal.timeout(WAIT_MS) });
}

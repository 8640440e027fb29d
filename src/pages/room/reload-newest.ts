import { reloadUpdated } from '../offline.ts';

function installed(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}

/** Reloads into the version that the server has now, which the service worker may not have heard of yet. */
export async function reloadNewest(): Promise<void> {
  // Plain HTTP has no service worker, and blocked storage refuses one.
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const isReached = await registration?.update().catch(() => false);
  if (registration?.installing) await installed(registration.installing);
  // The new version could not be stored, and the old worker would serve the old page again.
  if (isReached && !registration?.waiting) await registration?.unregister();
  reloadUpdated();
}

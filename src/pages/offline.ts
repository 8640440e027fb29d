import { listenTo } from '../input/listen.ts';
import { shellText } from '../text/shell.ts';
import { notify } from '../ui/notices.tsx';

const TOOL_PAGES = /^#\/?(lab|bench)/i;
const LOOK_AGAIN_MS = 1000;

let registration: ServiceWorkerRegistration | undefined;

/** Reloads the page, into the new version if one is waiting. A plain reload would keep the old. */
export function reloadUpdated(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isTakingOver }) => isTakingOver || notify({ text: () => shellText.value.otherTabs });
  waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
  waiting.postMessage('take-over', [port2]);
}

/** Keeps the game for offline use. An update is offered between games, and never applied unasked. */
export async function goOffline(isInPlay: () => boolean): Promise<void> {
  function offerUpdate(): void {
    if (!registration?.waiting || !registration.active) return;
    if (isInPlay()) setTimeout(offerUpdate, LOOK_AGAIN_MS);
    else
      notify({
        text: () => shellText.value.updateReady,
        action: { label: () => shellText.value.update, run: reloadUpdated },
      });
  }

  function watchInstall(): void {
    registration?.installing?.addEventListener('statechange', offerUpdate);
  }

  async function keepTools(): Promise<void> {
    (await navigator.serviceWorker.ready).active?.postMessage('keep-tools');
  }

  function keepToolsIfWanted(): void {
    if (TOOL_PAGES.test(location.hash) || matchMedia('(display-mode: standalone)').matches) keepTools();
  }

  try {
    registration = await navigator.serviceWorker.register('sw.js');
  } catch {
    return; // An insecure origin, or blocked storage: the game works all the same, online.
  }
  registration?.addEventListener('updatefound', watchInstall);
  watchInstall();
  offerUpdate();
  keepToolsIfWanted();
  listenTo(window, { hashchange: keepToolsIfWanted });
  addEventListener('appinstalled', keepTools);
}

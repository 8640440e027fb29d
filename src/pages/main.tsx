import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import { render } from 'preact';
import type { MatchSnapshot } from '../engine/match/snapshot.ts';
import { type Snapshot, snapshotOf } from '../engine/snapshot.ts';
import { openShared } from '../storage/saved.ts';
import { SETTINGS_FORMAT } from '../storage/settings.ts';
import { Notices } from '../ui/notices.tsx';
import { showStorageTroubles } from '../ui/storage-notice.ts';
import { createApp, type ScreenName } from './app.ts';
import { NoWebGl } from './no-webgl.tsx';
import { goOffline } from './offline.ts';
import { mendBoard } from './play/link.ts';
import { PlayPage } from './play/page.tsx';
import { followPreferences } from './preferences.ts';
import { Router, type Routes } from './router.tsx';
import { acceptDroppedTtc, ttcDialog } from './ttc/drop.ts';

declare global {
  interface Window {
    /** `snapshot` is null on a page that shows no game, and `match` until a page has shown a round. */
    jfso: { snapshot(): (Snapshot & { screen: ScreenName }) | null; match(): MatchSnapshot | null };
  }
}

const ROUTES: Routes = {
  play: PlayPage,
  lazy: {
    versus: async () => (await import('./versus/page.tsx')).VersusPage,
    room: async () => (await import('./room/page.tsx')).RoomPage,
    replays: async () => (await import('./replays/page.tsx')).ReplaysPage,
    lab: async () => (await import('./lab/page.tsx')).LabPage,
    bench: async () => (await import('./bench/page.tsx')).BenchPage,
  },
};

async function start(root: HTMLElement): Promise<void> {
  history.replaceState(history.state, '', mendBoard(location.href));
  showStorageTroubles();
  ignoreStrayTaps();
  const settings = openShared(SETTINGS_FORMAT);
  followPreferences(settings, new URLSearchParams(location.search.toLowerCase()).get('lang') ?? '');
  const app = createApp(settings);
  if (app && window.jfsoOnFrame) return (await import('./render/driver.ts')).serveRenderJobs(app, window.jfsoOnFrame);
  if (app) acceptDroppedTtc(app);
  render(
    <>
      {app ? <Router app={app} routes={ROUTES} /> : <NoWebGl />}
      {ttcDialog}
      <Notices />
    </>,
    root,
  );
  if (import.meta.env.PROD) goOffline(() => app?.onScreen?.()?.screen === 'playing');
  // After the page's first render, so that whoever finds it can also use it.
  setTimeout(() => {
    window.jfso = {
      match: () => app?.matchOnScreen?.() ?? null,
      snapshot() {
        const shown = app?.onScreen?.();
        return shown ? { ...snapshotOf(shown.world), screen: shown.screen } : null;
      },
    };
  });
}

start(document.getElementById('app') as HTMLElement);

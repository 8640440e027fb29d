import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listenTo } from '../input/listen.ts';
import { shellText } from '../text/shell.ts';
import { notify } from '../ui/notices.tsx';
import type { PageName } from '../ui/page-bar.tsx';
import type { App, Page } from './app.ts';
import { loadLazily } from './lazy.ts';
import { createLookLoader } from './load-look.ts';

export interface Routes {
  play: Page;
  lazy: Record<Exclude<PageName, 'play'>, () => Promise<Page>>;
}

interface Shown {
  name: PageName;
  Page: Page;
  rest: string;
  hash: string;
}

const PLAY_HASH = '#/';

/** The page in view stays until the next has loaded, and for good if that one cannot. */
export function Router({ app, routes }: { app: App; routes: Routes }): JSX.Element | null {
  const [shown, setShown] = useState<Shown | null>(null);
  const isSpaceWaiting = useRef(false);
  const { pages } = shellText.value;

  useLayoutEffect(() => {
    const play: Shown = { name: 'play', Page: routes.play, rest: '', hash: PLAY_HASH };
    const setLook = createLookLoader(app, app.look);
    let current = play;

    async function follow(): Promise<void> {
      const { hash } = location;
      const [, word, rest] = /^#?\/?([^/?]*)(.*)$/s.exec(hash) ?? [];
      const name = word.toLowerCase() as keyof Routes['lazy'];
      const Page = Object.hasOwn(routes.lazy, name) ? await loadLazily(routes.lazy[name]) : undefined;
      if (hash !== location.hash) return;
      if (Page === undefined && word !== '') notify({ text: () => shellText.value.noPage(word) });
      if (Page === null) history.replaceState(null, '', current.hash);
      else current = Page ? { name, Page, rest, hash } : play;
      await setLook(current.name !== 'lab' && current.name !== 'bench');
      if (hash === location.hash || Page === null) setShown(current);
    }

    follow();
    return listenTo(window, { hashchange: follow });
  }, [app, routes]);

  useLayoutEffect(() => {
    document.title = !shown || shown.name === 'play' ? 'JF/So' : `${pages[shown.name]} · JF/So`;
  });

  // A friend who opens a room's link may press Space before its page has loaded. It is passed on once that listens.
  useLayoutEffect(() => {
    if (!shown) return listenTo(window, { keydown: ({ code }) => (isSpaceWaiting.current ||= code === 'Space') });
    if (isSpaceWaiting.current && shown.name === 'room') dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
  }, [!shown]);

  return shown && <shown.Page key={shown.name} app={app} rest={shown.rest} />;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopAll } from '../../input/listen.ts';
import { isInPlay } from '../../session/steps.ts';
import { learnLayout } from '../../ui/key-names.ts';
import { ignoreLateTaps } from '../../ui/menu-keys.ts';
import { MuteButton } from '../../ui/mute-button.tsx';
import { PageBar } from '../../ui/page-bar.tsx';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { PageProps } from '../app.ts';
import { Screens } from './screens.tsx';
import { startVersus, type Versus } from './versus.ts';
import '../../ui/screens.css';
import '../../ui/match/match.css';

export function VersusPage({ app }: PageProps): JSX.Element {
  const host = useRef<HTMLElement>(null);
  const [versus, setVersus] = useState<Versus | null>(null);

  useLayoutEffect(() => {
    const started = startVersus(app, host.current as HTMLElement);
    setVersus(started);
    return stopAll(started.stop, learnLayout(), releasePointerFocus(), ignoreLateTaps(started.screens));
  }, [app]);

  return (
    <div class="versus match-page">
      {versus && !isInPlay(versus.screens.current.value.step) && (
        <PageBar current="versus" settings={app.settings}>
          <MuteButton settings={app.settings} />
        </PageBar>
      )}
      <main ref={host}>{versus && <Screens app={app} versus={versus} />}</main>
    </div>
  );
}

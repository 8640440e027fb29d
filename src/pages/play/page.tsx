import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopAll } from '../../input/listen.ts';
import { learnLayout } from '../../ui/key-names.ts';
import { ignoreLateTaps } from '../../ui/menu-keys.ts';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { PageProps } from '../app.ts';
import { Bar } from './bar.tsx';
import { type Play, startPlay } from './play.ts';
import { Screens } from './screens.tsx';
import '../../ui/screens.css';
import './play.css';

export function PlayPage({ app }: PageProps): JSX.Element {
  const host = useRef<HTMLElement>(null);
  const [play, setPlay] = useState<Play | null>(null);

  useLayoutEffect(() => {
    const started = startPlay(app, host.current as HTMLElement);
    setPlay(started);
    return stopAll(started.stop, learnLayout(), releasePointerFocus(), ignoreLateTaps(started.screens));
  }, [app]);

  return (
    <div class="play">
      {play && <Bar app={app} play={play} />}
      <main ref={host}>{play && <Screens app={app} play={play} />}</main>
      {play?.practice.value?.panel}
    </div>
  );
}

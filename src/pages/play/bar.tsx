import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isInPlay } from '../../session/steps.ts';
import { shellText } from '../../text/shell.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { PageBar } from '../../ui/page-bar.tsx';
import type { App } from '../app.ts';
import { useLazy } from '../use-lazy.ts';
import type { Play } from './play.ts';

/** The page's bar and its settings, which are out of the way during play. */
export function Bar({ app, play }: { app: App; play: Play }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const settings = useLazy(isOpen, () => import('./settings/dialog.tsx'));
  const names = shellText.value;
  const isInGame = isInPlay(play.screens.current.value.step);
  // Settings that are still loading when play begins must not open over it.
  useLayoutEffect(() => setOpen(false), [isInGame]);
  if (isInGame) return null;

  return (
    <PageBar current="play" settings={app.settings}>
      <MuteButton settings={app.settings} />
      <button type="button" class="icon-button" aria-label={names.settings} onClick={() => setOpen(true)}>
        <Icon path={ICONS.settings} />
        <span class="when-roomy">{names.settings}</span>
      </button>
      {settings && <settings.SettingsDialog app={app} play={play} onClose={() => setOpen(false)} />}
    </PageBar>
  );
}

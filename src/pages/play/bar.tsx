import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { PageBar } from '../../ui/page-bar.tsx';
import type { App } from '../app.ts';
import { useLazy } from '../use-lazy.ts';
import type { Table } from './play-session.ts';

/** The page's bar and its settings, which are out of the way during play. */
export function Bar({ app, table }: { app: App; table: Table }): JSX.Element | null {
  const { step } = table.flow.scene.value;
  const { muted } = app.settings.value;
  const [isOpen, setOpen] = useState(false);
  const settings = useLazy(isOpen, () => import('./settings/dialog.tsx'));
  const names = shellText.value;
  const isInGame = step === 'playing' || step === 'countdown';
  // Settings that are still loading when play begins must not open over it.
  useLayoutEffect(() => setOpen(false), [isInGame]);
  if (isInGame) return null;

  return (
    <PageBar current="play" settings={app.settings}>
      <button
        type="button"
        class="icon-button"
        aria-label={playText.value.mute}
        aria-pressed={muted}
        onClick={() => app.settings.update((saved) => ({ ...saved, muted: !muted }))}
      >
        <Icon path={muted ? ICONS.muted : ICONS.sound} />
      </button>
      <button type="button" class="icon-button" aria-label={names.settings} onClick={() => setOpen(true)}>
        <Icon path={ICONS.settings} />
        <span class="when-roomy">{names.settings}</span>
      </button>
      {settings && <settings.SettingsDialog app={app} table={table} onClose={() => setOpen(false)} />}
    </PageBar>
  );
}

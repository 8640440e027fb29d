import type { JSX } from 'preact';
import type { Saved } from '../storage/saved.ts';
import type { Settings } from '../storage/settings.ts';
import { playText } from '../text/play.ts';
import { ICONS, IconButton } from './icon.tsx';

export function MuteButton({ settings }: { settings: Saved<Settings> }): JSX.Element {
  const { muted } = settings.value;
  return (
    <IconButton
      label={playText.value.mute}
      path={muted ? ICONS.muted : ICONS.sound}
      hasTooltip={false}
      aria-pressed={muted}
      onClick={() => settings.update((saved) => ({ ...saved, muted: !muted }))}
    />
  );
}

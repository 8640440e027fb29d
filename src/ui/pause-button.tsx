import type { JSX } from 'preact';
import { shellText } from '../text/shell.ts';
import { ICONS, IconButton } from './icon.tsx';

export function PauseButton({ onPause }: { onPause(wallMs: number): void }): JSX.Element {
  function pause(event: Event): void {
    event.preventDefault();
    onPause(event.timeStamp);
  }

  return (
    <IconButton
      class="icon-button pause"
      label={shellText.value.commands.pause}
      path={ICONS.pause}
      hasTooltip={false}
      onClick={pause}
      // A tap makes no click while another finger is down, or just after a flick.
      onTouchEnd={pause}
    />
  );
}

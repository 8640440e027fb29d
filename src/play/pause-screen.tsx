import type { JSX } from 'preact';
import { useText } from '../ui/language.ts';
import { NAMES } from '../ui/names.ts';
import { Curtain, type ScreenProps, Shortcut } from './curtain.tsx';

const TEXT = {
  en: { paused: 'Paused', resume: 'Resume' },
  fr: { paused: 'Pause', resume: 'Reprendre' },
};

export function PauseScreen({ children, ...props }: ScreenProps): JSX.Element {
  const { flow } = props.table;
  const text = useText(TEXT);
  const names = useText(NAMES);
  return (
    <Curtain title={text.paused} tone="calm">
      <button type="button" class="button primary" onClick={({ timeStamp }) => flow.resume(timeStamp)}>
        {text.resume}
        <Shortcut {...props} command="pause" />
      </button>
      <button type="button" class="button" onClick={({ timeStamp }) => flow.start(timeStamp)}>
        {names.commands.restart}
        <Shortcut {...props} command="restart" />
      </button>
      {children}
      <button type="button" class="button" onClick={flow.quit}>
        {names.menu}
      </button>
    </Curtain>
  );
}

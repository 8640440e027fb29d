import type { JSX } from 'preact';
import { resultOf } from '../../engine/snapshot.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { headlineOf, titleOf } from '../../ui/game-text.ts';
import type { Round } from './round.ts';
import { Curtain, type ScreenProps, Shortcut } from './well-panel.tsx';

export function PauseScreen({ round: { world }, children, ...props }: ScreenProps & { round: Round }): JSX.Element {
  const { flow } = props.table;
  const text = playText.value.pause;
  const names = shellText.value;
  return (
    <Curtain title={text.paused} tone="calm">
      <p class="outcome caption">{`${titleOf(world.options)} · ${headlineOf({ mode: world.options.mode, result: resultOf(world) })}`}</p>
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

import type { JSX } from 'preact';
import { resultOf } from '../../engine/snapshot.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { headlineOf, titleOf } from '../../ui/game-text.ts';
import { WellPanel } from '../../ui/well-panel.tsx';
import type { PlayedGame } from './played-game.ts';
import { type ScreenProps, Shortcut } from './well-panel.tsx';

export function PauseScreen({ game: { world }, children, ...props }: ScreenProps & { game: PlayedGame }): JSX.Element {
  const { screens } = props.play;
  const text = playText.value.pause;
  const names = shellText.value;
  return (
    <WellPanel title={text.paused} tone="calm">
      <p class="outcome caption">{`${titleOf(world.options)} · ${headlineOf({ ...world.options, result: resultOf(world) })}`}</p>
      <button type="button" class="button primary" onClick={({ timeStamp }) => screens.proceed(timeStamp)}>
        {text.resume}
        <Shortcut {...props} command="pause" />
      </button>
      <button type="button" class="button" onClick={({ timeStamp }) => screens.start(timeStamp)}>
        {names.commands.restart}
        <Shortcut {...props} command="restart" />
      </button>
      {children}
      <button type="button" class="button" onClick={screens.quit}>
        {names.menu}
      </button>
    </WellPanel>
  );
}

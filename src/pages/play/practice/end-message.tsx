import type { JSX } from 'preact';
import { playText } from '../../../text/play.ts';
import { practiceText } from '../../../text/practice.ts';
import { shellText } from '../../../text/shell.ts';
import { useDevice } from '../../../ui/keys-card.tsx';
import { Shortcut } from '../well-panel.tsx';
import type { PracticeProps } from './practice.ts';

/** Says that the game has ended. It is small, and lets a pointer through, as the board can still be painted. */
export function EndMessage({ app, play }: PracticeProps): JSX.Element | null {
  const device = useDevice(app);
  const { step, game } = play.screens.current.value;
  if (step !== 'over') return null;
  const { finished, over } = playText.value.results;
  return (
    <div class="practice-end panel stack" role="alert">
      <h2 class="neon">{game.world.state.phase === 'finished' ? finished : over}</h2>
      <p class="dim">{practiceText.value.ended}</p>
      <button type="button" class="button" onClick={({ timeStamp }) => play.screens.start(timeStamp)}>
        {shellText.value.commands.restart}
        <Shortcut app={app} play={play} device={device} command="restart" />
      </button>
    </div>
  );
}

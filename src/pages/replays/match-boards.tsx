import type { JSX } from 'preact';
import type { Round } from '../../engine/match/round.ts';
import type { Frames } from '../../session/frames.ts';
import type { GameView } from '../../session/game-view.ts';
import { shellText } from '../../text/shell.ts';
import { GarbageMeter } from '../../ui/garbage-meter.tsx';
import { Hud } from '../../ui/hud.tsx';
import { nameOf } from './match-text.ts';

interface MatchBoardsProps {
  frames: Frames;
  view: GameView;
  round: Round;
  names: readonly string[];
}

/** Each well's name, previews' frames and garbage meter. */
export function MatchBoards({ frames, view, round, names }: MatchBoardsProps): JSX.Element {
  const text = shellText.value;
  return (
    <>
      {round.worlds.map((world, player) => (
        <Hud key={player} view={view} board={player}>
          <p class="well-name" data-number={player + 1}>
            <span>{nameOf(names, player)}</span>
          </p>
          {Boolean(view.arrangement.value?.layouts[player]?.next.length) && (
            <>
              <div class="preview hold">{text.hold}</div>
              <div class="preview next">{text.next}</div>
            </>
          )}
          <GarbageMeter frames={frames} world={world} />
        </Hud>
      ))}
    </>
  );
}

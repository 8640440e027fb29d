import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { meterOf } from '../../engine/match/figures.ts';
import type { Round } from '../../engine/match/round.ts';
import { ROWS } from '../../engine/pieces.ts';
import type { World } from '../../engine/world.ts';
import type { Frames } from '../../session/frames.ts';
import type { GameView } from '../../session/game-view.ts';
import { shellText } from '../../text/shell.ts';
import { Hud } from '../../ui/hud.tsx';
import { nameOf } from './match-text.ts';

function GarbageMeter({ frames, world }: { frames: Frames; world: World }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    frames.add(() => {
      const { ready, travelling } = meterOf(world);
      bar.current?.style.setProperty('--ready', String(Math.min(ready, ROWS)));
      bar.current?.style.setProperty('--waiting', String(Math.min(ready + travelling, ROWS)));
    }),
  );
  return <div ref={bar} class="replay-meter" />;
}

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
          <p class="well-name">{nameOf(names, player)}</p>
          <div class="preview hold">{text.hold}</div>
          <div class="preview next">{text.next}</div>
          <GarbageMeter frames={frames} world={world} />
        </Hud>
      ))}
    </>
  );
}

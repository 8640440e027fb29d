import { tallyOf, type World } from '../engine/world.ts';
import { createPlayer, type Target } from './player.ts';

/** Three hundred pieces then end before a match's margin grows. */
const PIECES_PER_SECOND = 2;

export type Chooser = (world: World) => Target | null | Promise<Target | null>;

/**
 * Plays one board, or those of a round, at the same pace and each with its own handling, until each has placed
 * `pieces` or one has ended. The game's clock stands still while they choose, so thinking costs nobody a piece.
 */
export async function playInLockstep(
  worlds: readonly World[],
  choosers: readonly Chooser[],
  pieces: number,
): Promise<void> {
  const questions: (() => Promise<void>)[] = [];
  const players = worlds.map((world, index) =>
    createPlayer(world, {
      piecesPerSecond: PIECES_PER_SECOND,
      handling: world.state.tuning.handling,
      think(answer) {
        if (tallyOf(world).pieces < pieces) questions.unshift(async () => answer(await choosers[index](world)));
      },
    }),
  );
  const hasEnded = ({ state }: World): boolean => state.phase !== 'playing';
  const isDone = (world: World): boolean => tallyOf(world).pieces >= pieces;
  for (let timeMs = 0; !worlds.some(hasEnded) && !worlds.every(isDone); timeMs++) {
    // The last seat is asked first, so that a program there thinks while the first seat does.
    if (questions.length > 0) await Promise.all(questions.splice(0).map((ask) => ask()));
    for (const player of players) player.playTo(timeMs);
  }
}

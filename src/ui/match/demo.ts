import { type Round, startRound } from '../../engine/match/round.ts';
import { createMatchSession } from '../../session/match-session.ts';
import { botSeat } from '../../session/seat.ts';
import type { Session } from '../../session/session.ts';

/** Played before the first frame, so that the wells are never bare. */
const HEAD_START_MS = 3000;
const OPENING = ['######.###', '######.###', '##.#######', '##.#######', '#######.##'];

/** The round behind the menus, between two of the bots that need no worker. */
export function createDemo(seed: number): { round: Round; session: Session } {
  const round = startRound({ seed, players: [{ board: OPENING }, { board: OPENING.toReversed() }] });
  const session = createMatchSession(
    round,
    round.worlds.map((world, seat) => botSeat(world, { keyMs: 110 + 30 * seat })),
  );
  session.playTo(HEAD_START_MS);
  session.run();
  return { round, session };
}

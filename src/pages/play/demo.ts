import { Role } from '../../engine/components/blocks.ts';
import { labelOfDeal } from '../../engine/pieces.ts';
import { startWorld } from '../../engine/start.ts';
import { botSeat } from '../../session/seat.ts';
import { createSession, type Session } from '../../session/session.ts';
import type { Setup } from './setup.ts';

/** Played before the first frame, so that the well is never bare. */
const HEAD_START_MS = 1500;
/** A ragged stack for the bot to dig through, as in the middle of a game. */
const OPENING = ['J.........', 'JJJ....SS.', 'OOZZ..SSL.', 'OOTZZ.LLL.', 'ITTT.JJOO.', 'ISSL.JZOO.', 'I.SLLJZZT.'];

/** The game behind the ready screen. The bot plays zen, which has no end. A challenge's session is never run. */
export function createDemo(setup: Setup): Session {
  if (setup.isChallenge()) return createSession([botSeat(startWorld(setup.options()))]);
  const { rules, seed } = setup.options();
  const world = startWorld({ rules, seed, mode: 'zen', board: OPENING });
  // Set-up blocks are blank, and these should look played.
  const { Cell, Label, withRole } = world.blocks;
  for (const eid of withRole[Role.Locked]) Label.text[eid] = labelOfDeal(Cell.kind[eid]);
  const session = createSession([botSeat(world, { keyMs: 130, dropsLog: true })]);
  session.playTo(HEAD_START_MS);
  session.run(0);
  return session;
}

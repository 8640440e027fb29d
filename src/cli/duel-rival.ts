import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import type { Chooser } from '../bot/lockstep.ts';
import { FROM_ENTRY } from '../bot/lookahead/moves.ts';
import { type Position, positionOf } from '../bot/lookahead/position.ts';
import { BOT_HANDLING, type Target } from '../bot/player.ts';
import { reachableMove } from '../bot/route.ts';
import { Role } from '../engine/components/blocks.ts';
import type { PlayerOptions } from '../engine/match/options.ts';
import { COLS, KIND_LETTERS, Kind, ROWS } from '../engine/pieces.ts';
import { listen, type World } from '../engine/world.ts';
import { BOARD_ROWS, ProtocolMove, protocolMoveOf, type Start, targetOf } from './bot-protocol.ts';
import { Forfeit, type Program } from './duel-program.ts';

/** The protocol's rotation is plain SRS, and a move may need Down to stop part of the way. */
export const RIVAL_OPTIONS: PlayerOptions = { kicks: 'srs', handling: { ...BOT_HANDLING, softDrop: 1 } };

const QUOTED_LENGTH = 120;

function startOf({ blocks: { Cell, withRole } }: World, { queue, held, combo, chain }: Position): Start {
  const board = Array.from({ length: BOARD_ROWS }, () => new Array<string | null>(COLS).fill(null));
  for (const eid of withRole[Role.Locked]) {
    board[ROWS - 1 - Cell.row[eid]][Cell.col[eid]] = Cell.kind[eid] === Kind.Grey ? 'G' : KIND_LETTERS[Cell.kind[eid]];
  }
  const hold = held === null ? null : KIND_LETTERS[held];
  return { hold, queue: queue.map((kind) => KIND_LETTERS[kind]), combo, back_to_back: chain > 0, board };
}

/** The move with the best spin that keys can give it, as not every program names its spins. Null if none reach it. */
function playable(world: World, { queue, held, start }: Position, suggested: unknown): Target | null {
  const { success, output } = v.safeParse(ProtocolMove, suggested);
  if (!success) return null;
  const { kind, move: named } = targetOf(output);
  if (kind !== queue[0] && kind !== (held ?? queue[1])) return null;
  const move = reachableMove(world, kind, kind === queue[0] ? start : FROM_ENTRY, named);
  return move === null ? null : { kind, move };
}

/** Greets a program, and gives its name and the way to ask it for each of one board's moves. Either may throw a Forfeit. */
export async function seatRival(
  program: Program,
  seated: World,
  thinkMs: number,
): Promise<{ name: string; choose: Chooser }> {
  const { name } = await program.receive('info');
  program.send({ type: 'rules', randomizer: 'seven_bag' });
  await program.receive('ready');
  let last: { target: Target; dealt: number } | null = null;
  let hasNewGarbage = false;
  listen(seated, ({ type }) => {
    hasNewGarbage ||= type === 'garbageEntered';
  });

  async function choose(world: World): Promise<Target> {
    const position = positionOf(world);
    const { dealt } = world.Dealer[world.players[0]];
    if (last && !hasNewGarbage) {
      program.send({ type: 'play', move: protocolMoveOf(last.target) });
      for (const kind of position.queue.slice(last.dealt - dealt))
        program.send({ type: 'new_piece', piece: KIND_LETTERS[kind] });
    } else {
      // The protocol has no message for garbage.
      if (last) program.send({ type: 'stop' });
      program.send({ type: 'start', ...startOf(world, position) });
      hasNewGarbage = false;
    }
    await sleep(thinkMs);
    program.send({ type: 'suggest' });
    const { moves } = await program.receive('suggestion');
    if (!Array.isArray(moves) || moves.length === 0) throw new Forfeit('it suggested no move');
    for (const suggested of moves) {
      const target = playable(world, position, suggested);
      if (!target) continue;
      last = { target, dealt };
      return target;
    }
    throw new Forfeit(`it named an impossible move: ${JSON.stringify(moves[0]).slice(0, QUOTED_LENGTH)}`);
  }

  return { name: String(name), choose };
}

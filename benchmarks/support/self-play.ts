import { decide, FULL_STYLE } from '../../src/bot/decide.ts';
import type { BotLevel } from '../../src/bot/levels.ts';
import { type Chooser, playInLockstep } from '../../src/bot/lockstep.ts';
import { positionOf } from '../../src/bot/lookahead/position.ts';
import { search } from '../../src/bot/lookahead/search.ts';
import type { Weights } from '../../src/bot/lookahead/weights.ts';
import { BOT_HANDLING, createPlayer } from '../../src/bot/player.ts';
import { startBoard } from '../../src/engine/match/board.ts';
import { startRound, winnerOf } from '../../src/engine/match/round.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { createRandom, nextBelow } from '../../src/engine/random.ts';
import { NO_MARGIN, surgeLines } from '../../src/engine/rules/attack.ts';
import { receivePacket } from '../../src/engine/systems/garbage.ts';
import { attackOf, tallyOf } from '../../src/engine/world.ts';

const PIECE_MS = 500;
const MOST_PIECES = 2000;
const LARGEST_PACKET = 6;

interface Solo {
  weights: Weights;
  nodes: number;
  seed: number;
  pieces: number;
  /** The mean of the garbage that it is sent. */
  garbagePerPiece: number;
}

/** One game of versus on a node budget. `surge` is what its chain would still send. */
export function playSolo({ weights, nodes, seed, pieces, garbagePerPiece }: Solo): {
  attack: number;
  surge: number;
  pieces: number;
} {
  const world = startBoard({ game: resolveOptions({ rules: 'versus', seed, gravity: false }), handicap: 100 });
  const random = createRandom(seed);
  const style = { ...FULL_STYLE, weights };
  const player = createPlayer(world, {
    piecesPerSecond: 1000 / PIECE_MS,
    think: (answer) => answer(search(positionOf(world), style, { nodes })[0] ?? null),
  });
  const packetsInThousand = (2000 * garbagePerPiece) / (LARGEST_PACKET + 1);
  while (world.state.phase === 'playing' && tallyOf(world).pieces < pieces) {
    player.playTo(world.state.timeMs + PIECE_MS - 1);
    if (nextBelow(random, 1000) < packetsInThousand) receivePacket(world, 1 + nextBelow(random, LARGEST_PACKET));
    player.playTo(world.state.timeMs + 1);
  }
  const { lines, chain } = attackOf(world);
  return {
    attack: lines,
    surge: world.state.phase === 'playing' ? surgeLines(chain, NO_MARGIN) : 0,
    pieces: tallyOf(world).pieces,
  };
}

function chooser(level: BotLevel, seed: number): Chooser {
  return (world) => decide({ position: positionOf(world), level, seed: seed * MOST_PIECES + tallyOf(world).pieces });
}

/** Matches at the same pace, with the seats swapped each game. `pieces` and `attack` are the totals of `level`. */
export async function compareLevels(
  level: BotLevel,
  below: BotLevel,
  games: number,
): Promise<Record<'wins' | 'pieces' | 'attack', number>> {
  let [wins, pieces, attack] = [0, 0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const round = startRound({ seed, players: [{ handling: BOT_HANDLING }, { handling: BOT_HANDLING }] });
    const seat = seed % 2;
    const choosers = [0, 1].map((index) => chooser(index === seat ? level : below, 2 * seed + index));
    await playInLockstep(round.worlds, choosers, MOST_PIECES);
    wins += Number(winnerOf(round) === seat);
    pieces += tallyOf(round.worlds[seat]).pieces;
    attack += attackOf(round.worlds[seat]).lines;
  }
  return { wins, pieces, attack };
}

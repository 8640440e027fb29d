import { decide } from '../../../../src/bot/decide.ts';
import { positionOf } from '../../../../src/bot/lookahead/position.ts';
import { BOT_HANDLING, createPlayer } from '../../../../src/bot/player.ts';
import { advanceTo, press, release } from '../../../../src/engine/clock.ts';
import { matchReplayOf } from '../../../../src/engine/match/replay.ts';
import { isOver, startRound } from '../../../../src/engine/match/round.ts';
import { replayOf } from '../../../../src/engine/replay/replay.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { tallyOf } from '../../../../src/engine/world.ts';

const ACTIONS = { '<': 'left', '>': 'right', x: 'rotateCw', z: 'rotateCcw', h: 'hold' };

/** Each piece is its keys, tapped 40 ms apart, and a hard drop. A dot is a second's wait. */
export function typedGame(options, pieces: string[]) {
  const world = startWorld({ rules: 'modern', mode: 'sprint', gravity: false, ...options });
  for (const key of pieces.flatMap((keys) => [...keys, ' '])) {
    advanceTo(world, world.state.timeMs + (key === '.' ? 1000 : 20));
    if (key === '.') continue;
    press(world, ACTIONS[key] ?? 'hardDrop');
    release(world, ACTIONS[key] ?? 'hardDrop', world.state.timeMs + 20);
  }
  return replayOf(world);
}

/** The second piece is a finesse fault, the third is slow, and the fourth covers the well that its I would clear. */
export function flawedGame() {
  const board = Array.from({ length: 4 }, () => '#########.');
  return typedGame({ board, queue: 'OOOIOZSZSZSZ' }, ['', '<><<', '..', 'h>>>>', '']);
}

function botOf(world, level) {
  const choose = () => decide({ position: positionOf(world), level, seed: tallyOf(world).pieces });
  return createPlayer(world, { piecesPerSecond: 2, think: (answer) => answer(choose()) });
}

export function botGame(options, level, timeMs: number) {
  const world = startWorld({ handling: BOT_HANDLING, ...options });
  botOf(world, level).playTo(timeMs);
  return replayOf(world);
}

export function botMatch(levels: string[], endMs: number) {
  const round = startRound({ seed: 2, players: levels.map(() => ({ handling: BOT_HANDLING })) });
  const bots = round.worlds.map((world, seat) => botOf(world, levels[seat]));
  for (let timeMs = 0; timeMs <= endMs && !isOver(round); timeMs += 10) for (const bot of bots) bot.playTo(timeMs);
  return matchReplayOf(round);
}

import { applyRoundEntry, startRound } from '../../../src/engine/match/round.ts';
import { dice, randomGame } from './random-game.ts';

/** Two to eight players. Among their random keys come drops into a gap, so that they attack. */
export function randomMatch(seed) {
  const { below, pick } = dice(seed);
  const games = Array.from({ length: pick([2, 2, 3, 8]) }, (_, player) => randomGame(seed * 8 + player, 60));
  const players = games.map(({ options: { handling, initialActions, kicks, held } }) => ({
    ...{ handling, initialActions, kicks, held },
    board: new Array(4 + below(12)).fill('####..####'),
    queue: 'O'.repeat(below(12)),
    handicap: pick([100, 100, 35, 250]),
  }));
  const entries = games.flatMap((game, player) => {
    const dropTimes = Array.from({ length: 10 }, () => 100 * below(30));
    const drops = dropTimes.flatMap((time) => ['press', 'release'].map((type) => ({ type, time, action: 'hardDrop' })));
    const keys = game.entries
      .filter(({ type }) => type !== 'tune')
      .map((entry) => ({ ...entry, time: entry.time + 1500 }));
    return [...drops, ...keys].map((entry) => ({ player, entry }));
  });
  return { options: { seed, players }, entries: entries.sort((a, b) => a.entry.time - b.entry.time) };
}

export function playRound({ options, entries }, round = startRound(options)) {
  for (const { player, entry } of entries) applyRoundEntry(round, player, entry);
  return round;
}

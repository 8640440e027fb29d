import { expect, test } from 'vitest';
import { Role } from '../../../src/engine/components/blocks.ts';
import { createGrid, reindex } from '../../../src/engine/grid.ts';
import { playMatch } from '../../../src/engine/index.ts';
import { matchReplayOf } from '../../../src/engine/match/replay.ts';
import { advanceRound, applyRoundEntry, listenToRound, startRound } from '../../../src/engine/match/round.ts';
import { matchSnapshotOf } from '../../../src/engine/match/snapshot.ts';
import { buildMatchTimeline, seekMatch } from '../../../src/engine/match/timeline.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { linesOf } from '../../../src/engine/systems/cancel.ts';
import { receivePacket } from '../../../src/engine/systems/garbage.ts';
import { garbageOf, listen } from '../../../src/engine/world.ts';
import { dice, seeds } from '../support/random-game.ts';
import { playRound, randomMatch } from '../support/random-match.ts';

const TEN_MINUTES_MS = 600_000;
const textOf = (round) => JSON.stringify(matchSnapshotOf(round));

test('every line sent is cancelled, waiting or entered, none comes from or goes to a player who is out, and all end', () => {
  const totals = { cancelled: 0, entered: 0, sentAfterAKnockOut: 0 };
  for (const seed of seeds(100)) {
    const { options, entries } = randomMatch(seed);
    const round = startRound(options);
    const owed = round.worlds.map(() => 0);
    const out = new Set();
    const winners = [];
    round.worlds.forEach((world, player) => {
      listen(world, (event) => {
        if (event.type === 'attacked') expect(out.has(player)).toBe(false);
        if (event.type === 'cancelled') totals.cancelled += event.lines;
        if (event.type === 'garbageEntered') totals.entered += event.rows;
        if (event.type === 'cancelled' || event.type === 'garbageEntered') owed[player] -= event.lines ?? event.rows;
      });
    });
    listenToRound(round, (event) => {
      if (event.type === 'knockedOut') out.add(event.player);
      else if (event.type === 'ended') winners.push(event.winner);
      else {
        expect([out.has(event.from), out.has(event.to), event.from === event.to]).toEqual([false, false, false]);
        owed[event.to] += event.lines;
        totals.sentAfterAKnockOut += Math.sign(out.size);
      }
    });
    const waiting = () => round.worlds.map((world) => linesOf(garbageOf(world).waiting)).join();
    for (const { player, entry } of entries) {
      applyRoundEntry(round, player, entry);
      if (waiting() !== owed.join()) expect.fail(`seed ${seed}: ${waiting()} wait, and ${owed} are owed`);
    }
    advanceRound(round, TEN_MINUTES_MS);
    expect(waiting(), `seed ${seed}`).toBe(owed.join());
    expect(matchSnapshotOf(round), `seed ${seed}`).toMatchObject({ phase: 'over', winner: winners[0] });
    expect(winners).toHaveLength(1);
  }
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(5);
});

test('a match is the same however its calls are spaced, and so is its replay', () => {
  for (const seed of seeds(40)) {
    const { options, entries } = randomMatch(seed);
    const { below } = dice(seed);
    const endMs = entries.at(-1).entry.time + below(40_000);
    const [direct, stepped] = [playRound({ options, entries }), startRound(options)];
    let timeMs = 0;
    const stepTo = (untilMs) => {
      for (; timeMs < untilMs; timeMs += 0.5 + below(40)) advanceRound(stepped, timeMs);
    };
    for (const { player, entry } of entries) {
      stepTo(entry.time);
      applyRoundEntry(stepped, player, entry);
    }
    stepTo(endMs);
    for (const round of [direct, stepped]) advanceRound(round, endMs);
    const replay = matchReplayOf(direct);
    expect([textOf(stepped), matchReplayOf(stepped)], `seed ${seed}`).toEqual([textOf(direct), replay]);
    const played = playMatch(JSON.parse(JSON.stringify(replay)));
    expect([JSON.stringify(played.snapshot()), played.replay()], `seed ${seed}`).toEqual([textOf(direct), replay]);
  }
});

test('a branch from any moment goes on to the same end, with the same replay', () => {
  let pastAMark = 0;
  for (const seed of seeds(30)) {
    const round = playRound(randomMatch(seed));
    advanceRound(round, TEN_MINUTES_MS);
    const timeline = runAtOnce(buildMatchTimeline(matchReplayOf(round)));
    const timeMs = dice(seed).below(seed % 2 ? round.state.timeMs : 3000);
    if (timeMs >= timeline.marks[1]?.timeMs) pastAMark++;
    const branch = seekMatch(timeline, timeMs).branch();
    playRound({ entries: round.log.slice(branch.log.length) }, branch);
    advanceRound(branch, TEN_MINUTES_MS);
    expect([textOf(branch), matchReplayOf(branch)], `seed ${seed}`).toEqual([textOf(round), matchReplayOf(round)]);
  }
  expect(pastAMark).toBeGreaterThan(0);
});

test('garbage that pushes a tower out of the grid leaves the grid an index of the blocks', () => {
  const round = startRound({
    players: [{ board: new Array(20).fill('JJ........'), gravity: false }, { gravity: false }],
  });
  const [world] = round.worlds;
  receivePacket(world, 24);
  for (const time of [400, 401, 402]) {
    for (const type of ['press', 'release']) applyRoundEntry(round, 0, { type, time, action: 'hardDrop' });
  }
  const grid = createGrid();
  reindex(grid, world.blocks);
  const blockRows = world.blocks.withRole[Role.Locked].map((eid) => world.blocks.Cell.row[eid]);
  expect([Math.min(...blockRows), world.grid, world.state.phase]).toEqual([-20, grid, 'over']);
});

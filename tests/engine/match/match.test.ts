import { expect, test } from 'vitest';
import { press, release } from '../../../src/engine/clock.ts';
import { createMatch, playMatch } from '../../../src/engine/index.ts';
import { attackPerMinute, meterOf, surgeOf, versusScore } from '../../../src/engine/match/figures.ts';
import { advanceRound, startRound } from '../../../src/engine/match/round.ts';
import { rows } from '../support/play.ts';

/** Turning an I and dropping it clears four rows, none of them garbage. */
const QUADS = { board: rows(17, 'JJJJJ.JJJJ'), queue: 'IIII', gravity: false };
const STILL = { gravity: false };

function tap(match, player, actions, timeMs = undefined) {
  for (const action of actions.split(' ')) {
    match.press(player, action, timeMs);
    match.release(player, action, timeMs);
  }
  return match;
}
const quad = (match, player, timeMs = undefined) => tap(match, player, 'rotateCw hardDrop', timeMs);
const incomingOf = (match) => match.snapshot().players.map(({ incoming }) => incoming);
const garbageRowsOf = (match, player) => match.snapshot().players[player].board.filter((row) => row.includes('#'));

test('all players get the same pieces', () => {
  const [first, second] = createMatch({ seed: 9, players: [{}, {}] }).snapshot().players;
  expect(second).toEqual(first);
  expect(first).toMatchObject({ attack: 0, incoming: [], phase: 'playing' });
});

test('a packet shows at once, and enters 333 ms later under a piece that clears nothing', () => {
  const match = quad(createMatch({ players: [QUADS, STILL] }), 0, 100);
  expect(incomingOf(match)).toEqual([[], [4]]);
  expect(garbageRowsOf(tap(match, 1, 'hardDrop', 432), 1)).toEqual([]);
  const garbage = garbageRowsOf(tap(match, 1, 'hardDrop', 433), 1);
  expect(garbage).toEqual(rows(4, garbage[0]));
  expect(garbage[0]).toMatch(/^#*\.#*$/);
  expect(incomingOf(match)).toEqual([[], []]);
});

test('at most eight rows enter for a piece, and the rest of a packet keeps its hole', () => {
  const match = quad(quad(createMatch({ players: [QUADS, STILL] }), 0), 0);
  expect(incomingOf(tap(match, 1, 'hardDrop', 1000))).toEqual([[], [2]]);
  const garbage = garbageRowsOf(tap(match, 1, 'hardDrop'), 1);
  expect(garbage).toEqual([...rows(4, garbage[0]), ...rows(6, garbage[4])]);
  expect(garbage[0]).not.toBe(garbage[4]);
});

test.each([
  [250, [[], [2]]],
  [150, [[], []]],
  [75, [[1], []]],
])('an opening quad against %i% of a quad leaves %j', (handicap, incoming) => {
  const match = createMatch({ players: [{ ...QUADS, handicap }, QUADS] });
  expect(incomingOf(quad(quad(match, 0), 1))).toEqual(incoming);
});

test('a player who has sent more than is waiting cancels line for line', () => {
  const rival = { board: rows(5, 'JJJJJ.JJJJ'), queue: 'OOOI', gravity: false, handicap: 200 };
  const match = quad(quad(createMatch({ players: [QUADS, rival] }), 0), 0);
  for (const move of ['left left left left', 'left left']) tap(match, 1, `${move} hardDrop`, 333);
  tap(match, 1, 'right right right right hardDrop');
  expect(incomingOf(quad(match, 1))).toEqual([[8], []]);
  // Ten lines sent against eight waiting: as an opener, this quad of seven would cancel them all.
  expect(incomingOf(quad(match, 0))).toEqual([[1], []]);
});

test('the opener ends with the fourteenth piece', () => {
  const incomingAfter = (pieces) => {
    const late = { board: rows(5, 'JJJJJ.JJJJ'), queue: `${'O'.repeat(pieces - 1)}I`, gravity: false };
    const match = createMatch({ players: [{ ...QUADS, handicap: 250 }, late] });
    const moves = ['left left left left', 'left left', 'right right', 'right right right right'];
    for (let piece = 1; piece < pieces; piece++) tap(match, 1, `${moves[piece % 4]} hardDrop`);
    return incomingOf(quad(quad(match, 0), 1))[1];
  };
  expect([14, 15].map(incomingAfter)).toEqual([[2], [6]]);
});

test('a handicap carries the part of a line over to the next packet', () => {
  const match = createMatch({ players: [{ ...QUADS, handicap: 10 }, STILL] });
  expect(incomingOf(quad(quad(match, 0), 0))).toEqual([[], [1]]);
});

test.each([
  [211_999, 4],
  [212_000, 5],
  [305_000, 8],
])('with the margin, a quad at %i ms sends %i', (timeMs, lines) => {
  expect(incomingOf(quad(createMatch({ players: [QUADS, STILL] }), 0, timeMs))).toEqual([[], [lines]]);
});

test('gravity is 1.2 rows a second, and gains 0.21 each second after two minutes', () => {
  const match = createMatch({ players: [{ queue: 'O' }, STILL] });
  const topAt = (timeMs) => {
    match.advanceTo(timeMs);
    return match.snapshot().players[0].falling.cells[0][0];
  };
  expect([833, 834, 10_000].map(topAt)).toEqual([-1, 0, 11]);
  const round = startRound({ players: [STILL, STILL] });
  advanceRound(round, 130_000);
  expect(round.worlds[0].rules.gravityUs(1)).toBe(Math.round(1e6 / 3.3));
});

test('the last one standing wins, unless they go out in the same millisecond', () => {
  const doomed = { board: rows(20, '.#########'), gravity: false };
  const knockedOut = () => tap(createMatch({ players: [doomed, doomed] }), 0, 'hardDrop', 50);
  expect(tap(knockedOut(), 1, 'hardDrop', 51).snapshot()).toMatchObject({ phase: 'over', time: 50, winner: 1 });
  const draw = tap(knockedOut(), 1, 'hardDrop', 50);
  expect(draw.snapshot()).toMatchObject({ phase: 'over', time: 50, winner: null });
  expect(playMatch(draw.replay()).snapshot()).toEqual(draw.snapshot());
});

test('a meter tells travelling from ready, and the figures follow the attack', () => {
  const round = startRound({ players: [{ ...QUADS, board: rows(17, '#####.####') }, STILL] });
  const [sender, receiver] = round.worlds;
  for (const timeMs of [0, 300]) {
    for (const action of ['rotateCw', 'hardDrop']) {
      press(sender, action, timeMs);
      release(sender, action);
    }
  }
  advanceRound(round, 500);
  expect(meterOf(receiver)).toEqual({ ready: 5, travelling: 7 });
  expect([attackPerMinute(sender), versusScore(sender), surgeOf(sender)]).toEqual([1440, 4000, 0]);
});

test.each([
  [undefined, '"players"'],
  [{ players: [{}] }, '"players"'],
  [{ players: new Array(9).fill({}) }, '"players"'],
  [{ players: [{}, null] }, '"players[1]"'],
  [{ seed: 0.5, players: [{}, {}] }, '"seed"'],
  [{ rounds: 3, players: [{}, {}] }, '"rounds"'],
  [{ players: [{ mode: 'zen' }, {}] }, '"players[0].mode"'],
  [{ players: [{}, { handicap: -1 }] }, '"players[1].handicap"'],
  [{ players: [{}, { handling: { arr: 'fast' } }] }, '"players[1].handling.arr"'],
])('the options %j are refused by name', (options, name) => {
  expect(() => createMatch(options)).toThrow(`Bad option ${name}`);
});

test('a bad player, action or time is refused by name', () => {
  const match = createMatch({ players: [{}, {}] });
  expect(() => match.press(2, 'left')).toThrow('Bad player "2"');
  expect(() => match.press(0, 'up')).toThrow('Bad action "up"');
  expect(() => match.advanceTo(Number.NaN)).toThrow('Bad time');
});

test.each([
  ['newer', (replay) => ({ ...replay, version: 2 })],
  ['not a JF/So match', (replay) => replay.players[0].game],
  ['"players"', (replay) => ({ ...replay, players: replay.players.slice(1) })],
  ['"order"', (replay) => ({ ...replay, order: '' })],
  ['"order"', (replay) => ({ ...replay, order: `${replay.order}0` })],
  ['a player has no "game"', (replay) => ({ ...replay, players: [replay.players[0], { game: {} }] })],
  ['"time"', (replay) => ({ ...replay, result: { ...replay.result, time: 1e15 } })],
  ['"seed"', (replay) => JSON.parse(JSON.stringify(replay).replace('"seed":1', '"seed":2'))],
])('a damaged replay is refused with %s', (words, damage) => {
  const replay = quad(quad(createMatch({ players: [QUADS, QUADS] }), 1), 0).replay();
  expect(() => playMatch(damage(replay))).toThrow(words);
});

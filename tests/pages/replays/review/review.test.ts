import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rateMove } from '../../../../src/bot/rate-move.ts';
import { buildMatchTimeline } from '../../../../src/engine/match/timeline.ts';
import { Kind } from '../../../../src/engine/pieces.ts';
import { runAtOnce } from '../../../../src/engine/replay/job.ts';
import { seek } from '../../../../src/engine/replay/timeline.ts';
import { tallyOf } from '../../../../src/engine/world.ts';
import { listPlayedPieces } from '../../../../src/pages/replays/review/played-pieces.ts';
import { createReview } from '../../../../src/pages/replays/review/review.ts';
import { createMatchPlayer } from '../../../../src/session/match-player.ts';
import { createReplayPlayer } from '../../../../src/session/replay-player.ts';
import { recordedGame, timelineOf } from '../../../storage/replays/games.ts';
import { botGame, flawedGame, typedGame } from './games.ts';

const playerOf = (replay) => createReplayPlayer(timelineOf(replay));
const piecesOf = (replay) => runAtOnce(listPlayedPieces(playerOf(replay), 0));

/** Its bot answers a batch at each `answer`. */
async function started(player, rate = rateMove) {
  const bot = { answer: null, asked: 0 };
  const review = createReview(player, () => ({
    rate(moves, answer) {
      bot.answer = () => {
        bot.answer = null;
        bot.asked += moves.length;
        answer(moves.map((move) => move && rate(move)));
      };
    },
    stop: () => (bot.answer = null),
  }));
  onTestFinished(review.start());
  const asked = () => vi.waitUntil(() => bot.answer, { interval: 1 });
  await asked();
  return { review, bot, asked };
}

test('a fault, a slow piece and a poor placement are marked, and the steps go round them', async () => {
  const player = playerOf(flawedGame());
  const { review, bot } = await started(player);
  bot.answer();
  const visit = (direction) => {
    review.go(direction);
    return review.current.value;
  };
  const fault = { presses: 4, route: [{ action: 'left' }, { action: 'left' }] };
  expect(visit(1)).toMatchObject({ piece: { number: 1, fault } });
  expect(visit(1)).toMatchObject({ piece: { number: 2, tookMs: 2040, usualMs: 200 } });
  expect(visit(1)).toMatchObject({ piece: { number: 3 }, flaw: 'holes' });
  expect(review.current.value.kinds).toContain('placement');
  expect(review.current.value.hint.kind).toBe(Kind.I);
  player.setPlaying(true);
  expect(review.current.value).toBeUndefined();
  review.shownKinds.value = ['slow'];
  expect([visit(1).piece.number, visit(-1).piece.number]).toEqual([2, 2]);
});

test('the faults that are marked are those that the results count', () => {
  const timeline = timelineOf(recordedGame({ seed: 3 }, 15_000).replay);
  const typed = timelineOf(typedGame({ queue: 'TTTT' }, ['xxx', '<>h', 'x', '>><']));
  for (const one of [timeline, typed]) {
    const faults = runAtOnce(listPlayedPieces(createReplayPlayer(one), 0)).filter(({ fault }) => fault);
    expect(faults).toHaveLength(seek(one, Infinity).stats.faults);
  }
  expect(seek(typed, Infinity).stats.faults).toBe(3);
});

test('in the finesse drill, the fault is that of the try which was refused', () => {
  const [piece] = piecesOf(typedGame({ mode: 'finesse', queue: 'TT' }, ['xxx', 'z']));
  expect(piece.fault).toEqual({ presses: 3, route: [{ action: 'rotateCcw' }] });
});

test('a cancelled rating goes on where it stopped, and only the worst tenth of the mistakes is marked', async () => {
  const player = playerOf(recordedGame({ mode: 'zen' }, 40_000).replay);
  const count = player.timeline.pieces.length - 1;
  let loss = 0;
  const { review, bot } = await started(player, ({ played }) => ({ best: played, loss: ++loss, flaw: 'shape' }));
  bot.answer();
  review.shownKinds.value = ['fault'];
  expect([bot.answer, review.rated.value]).toEqual([null, 16 / count]);
  review.shownKinds.value = ['placement'];
  while (bot.answer) bot.answer();
  expect([bot.asked, review.rated.value]).toEqual([count, 1]);
  const worst = Math.floor(count / 10);
  expect(review.marks.value.map(({ piece }) => piece.number)).toEqual(
    Array.from({ length: worst }, (_, index) => count - worst + index),
  );
});

test('in a match, each mark of the chosen seat pauses at that seat’s piece', async () => {
  const replay = JSON.parse(readFileSync('tests/samples/match-v1.json', 'utf8'));
  const player = createMatchPlayer(runAtOnce(buildMatchTimeline(replay)));
  const { review, bot, asked } = await started(player, ({ played }) => ({ best: played, loss: 2, flaw: 'shape' }));
  review.seat.value = 1;
  await asked();
  while (bot.answer) bot.answer();
  expect(bot.asked).toBe(replay.players[1].game.result.pieces);
  expect(review.marks.value.length).toBeGreaterThan(4);
  for (const { piece } of review.marks.value.slice(1)) {
    review.go(1);
    if (review.current.value.piece.number < piece.number) review.go(1);
    expect(tallyOf(player.state.value.cursor.round.worlds[1]).pieces).toBe(piece.number);
  }
});

test.each([{ rules: 'versus' }, { rules: 'modern', mode: 'sprint' }])(
  'the bot passes its own play of %o',
  (options) => {
    const moves = piecesOf(botGame({ ...options, seed: 1 }, 'master', 12_000)).map(({ move }) => move);
    expect(moves.length).toBe(24);
    expect(moves.map((move) => rateMove(move).flaw).filter(Boolean)).toEqual([]);
  },
);

test('a roof for a T that is not in sight is a mistake only in a sprint', () => {
  const flawIn = (mode) => {
    const [{ move }] = piecesOf(typedGame({ mode, board: ['####...###', '#####.####'], queue: 'OOSOOZ' }, ['<']));
    return rateMove(move).flaw;
  };
  expect([flawIn('sprint'), flawIn('ultra')]).toEqual(['holes', null]);
});

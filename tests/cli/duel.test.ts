import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { playMatch, playReplay } from '../../src/engine/index.ts';
import { builtCommand } from './built-command.ts';

const folder = builtCommand();
const mock = (fault) => `"${process.execPath}" "${resolve('tests/cli/mock-rival.js')}" ${fault}`;
const jfso = (args, input = '') =>
  spawnSync(process.execPath, ['main.js', ...args], { cwd: folder, encoding: 'utf8', input });
const saved = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));

function duel(...args) {
  const { status, stdout, stderr } = jfso(['duel', '--games', '1', '--think', '2', '--json', ...args]);
  expect(status).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

test('alone, it reports the attack that its saved replays show', () => {
  const report = duel('--rival', 'none', '--games', '2', '--pieces', '30', '--save', 'alone');
  expect(readdirSync(join(folder, 'alone'))).toEqual(['duel-1.json', 'duel-2.json']);
  const replays = [1, 2].map((seed) => saved(`alone/duel-${seed}.json`));
  expect(replays.map(({ options }) => options)).toMatchObject(
    [1, 2].map((seed) => ({ rules: 'versus', gravity: false, seed })),
  );
  const [one, other] = replays.map((replay) => playReplay(replay).snapshot());
  expect([one.pieces, other.pieces]).toEqual([30, 30]);
  expect(report).toMatchObject({ games: 2, wins: 0, topOuts: 0, attackPerPiece: (one.attack + other.attack) / 60 });
  expect(report.attackPerPiece).toBeGreaterThan(0);
});

test('jfso bot plays a duel through the protocol, garbage and hold included', () => {
  const { results, stderr } = duel(
    '--rival',
    `"${process.execPath}" main.js bot --think 2`,
    '--pieces',
    '60',
    '--save',
    'both',
  );
  expect([stderr, results[0].forfeit, results[0].rival.name]).toEqual(['', undefined, 'JF/So']);
  const { players } = playMatch(saved('both/duel-1.json')).snapshot();
  expect(players.map(({ attack }) => attack)).toEqual([results[0].attack, results[0].rival.attack]);
  expect(players[1].attack).toBeGreaterThan(0);
});

test("a rival's first possible move is played, and one that tops out loses with no forfeit", () => {
  expect(duel('--rival', mock('stacks'))).toMatchObject({
    wins: 1,
    forfeits: 0,
    results: [{ rival: { toppedOut: true } }],
  });
});

test.each([
  ['crashes', 'it exited with code 3 before its "suggestion"'],
  ['babbles', 'it wrote "thinking...", which is no message'],
  ['refuses', 'it reported the error "unsupported_rules"'],
  ['resigns', 'it suggested no move'],
  ['floats', 'it named an impossible move: {"location":'],
  ['cheats', 'it named an impossible move: {"location":'],
])('a rival that %s forfeits', (fault, reason) => {
  const report = duel('--rival', mock(fault));
  expect(report).toMatchObject({ wins: 1, forfeits: 1 });
  expect(report.stderr).toContain(`jfso: the rival forfeits game 1: ${reason}`);
});

test('a rival that hangs forfeits, and is ended', () => {
  // The rival shares the stderr that this call reads to its end, so it returns only once that has gone.
  expect(duel('--rival', mock('hangs'), '--timeout', '1000').results[0].forfeit).toMatch(
    /^it sent no "\w+" in 1000 ms$/,
  );
});

test.each([
  [['--games', '0'], '--games must be a whole number'],
  [['--think', 'soon'], '--think must be a whole number'],
  [['--rival', ''], '--rival takes a command'],
  [['--save', 'main.js'], '--save: cannot make the folder'],
])('duel %j is refused', (args, message) => {
  expect(jfso(['duel', ...args])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

function converse(...messages) {
  const lines = messages.map((message) => `${typeof message === 'string' ? message : JSON.stringify(message)}\n`);
  const { status, stdout, stderr } = jfso(['bot', '--think', '5'], lines.join(''));
  expect(status).toBe(0);
  return {
    stderr,
    replies: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

function start(queue, floorFirst) {
  const board = Array.from({ length: 40 }, (_, y) =>
    [...(floorFirst[y] ?? '..........')].map((cell) => (cell === '.' ? null : cell)),
  );
  return { type: 'start', hold: queue.at(-1), queue: [...queue], combo: 0, back_to_back: false, board };
}

test.each([
  ['T', ['GG.GGGGGGG', 'G...GGGGGG', 'GG........'], ['south 2 1'], 'full'],
  ['I', new Array(4).fill('GGGGGGGGG.'), ['east 9 2', 'west 9 1'], 'none'],
  ['O', new Array(2).fill('GG..GGGGGG'), ['north 2 0'], 'none'],
])("jfso bot names a place for %s by the protocol's centre", (type, board, places, spin) => {
  const { replies } = converse(
    { type: 'rules' },
    start(type, board),
    { type: 'suggest' },
    { type: 'quit' },
    { type: 'rules' },
  );
  expect(replies.map((reply) => reply.type)).toEqual(['info', 'ready', 'suggestion']);
  const [move] = replies[2].moves;
  expect(move).toMatchObject({ location: { type }, spin });
  expect(places).toContain(`${move.location.orientation} ${move.location.x} ${move.location.y}`);
});

test('jfso bot names a bad message on stderr, ignores an unknown one, and goes on', () => {
  const suggest = { type: 'suggest' };
  const { replies, stderr } = converse('{', { type: 'hello' }, start('Q', []), suggest, start('T', []), suggest);
  expect(stderr).toMatch(/^jfso: ignored a line that is no JSON message\njfso: bad "start" at hold: .*"Q"\n$/);
  expect(replies.slice(1).map(({ moves }) => moves.length)).toEqual([0, 8]);
});

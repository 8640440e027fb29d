import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readRequest } from '../../src/cli/bench/arguments.ts';
import { UsageError } from '../../src/cli/usage-error.ts';
import { CONTENDERS } from '../../src/pages/bench/plan.ts';
import { SAMPLE_PATH, sample } from '../pages/bench/sample.ts';

const folder = mkdtempSync(join(tmpdir(), 'jfso-bench-'));
afterAll(() => rmSync(folder, { recursive: true }));

const planOf = async (...args: string[]) => (await readRequest(args)).plan;

test.each([
  [[], { scene: 'board', size: 200, contenders: CONTENDERS, shader: null, ramp: false }],
  [['--blocks', '100000'], { scene: 'storm', size: 100_000 }],
  [['--blocks', '100,000'], { size: 100_000 }],
  [['--blocks', '2.5k'], { size: 2500 }],
  [['--blocks=1M'], { size: 1_000_000 }],
  [['--blocks', '1e5'], { size: 100_000 }],
  [['--size', '3840x2160', '--cell', '96'], { size: 200, canvas: { widthPx: 3840, heightPx: 2160 }, cellPx: 96 }],
  [['--size', '640 × 360', '--cell', '16px'], { canvas: { widthPx: 640, heightPx: 360 }, cellPx: 16 }],
  [['--scene', 'play', '--sweep'], { scene: 'play', sweep: true, maySkip: true }],
  [['--contenders', 'phaser,three,particles-webgpu'], { maySkip: false }],
  [['--games', '1000'], { scene: 'wall', size: 1000 }],
  [['--scene', 'Wall', '--ramp'], { scene: 'wall', size: 250, ramp: true }],
  [['--contenders', 'Flat, jfso,flat', '--contenders', 'sprites'], { contenders: ['flat', 'jfso', 'sprites'] }],
  [['--baseline', SAMPLE_PATH], { scene: 'board', contenders: ['jfso', 'particles'] }],
])('bench %j is understood', async (args, plan) => {
  expect(await planOf(...args)).toMatchObject(plan);
});

test.each([
  [['--blocks', '0'], '--blocks must be a whole number from 1 to 1000000, not "0"'],
  [['--blocks', '1000001'], 'not "1000001"'],
  [['--blocks', '1.000'], 'not "1.000"'],
  [['--blocks', ''], 'not ""'],
  [['--size', '3841x2160'], '--size must be WIDTHxHEIGHT, from 64x64 to 3840x2160, not "3841x2160"'],
  [['--size', '1080'], 'not "1080"'],
  [['--cell', '0'], '--cell must be a whole number from 1 to 128 in the board scene'],
  [['--cell', '2.5'], 'not "2.5"'],
  [['--baseline', SAMPLE_PATH, '--size', '640x360'], 'another size: 1280x720, not 640x360'],
  [['--games', '1001'], '--games must be a whole number from 1 to 1000'],
  [['--scene', 'board', '--blocks', '5'], '--blocks must be 200 in the board scene'],
  [['--scene', 'wall', '--blocks', '5'], 'the wall scene takes --games, not --blocks'],
  [['--scene', 'rain'], '--scene takes board, play, storm, wall, not "rain"'],
  [['--contenders', 'jfso,unity'], 'not "unity"'],
  [['--contenders', ','], '--contenders takes jfso,'],
  [['--shader', join(folder, 'none.frag')], 'there is no such file'],
  [['--baseline', folder], 'it is a folder'],
  [['--baseline', 'package.json'], 'package.json: it is not the JSON result of a benchmark'],
  [['--baseline', SAMPLE_PATH, '--blocks', '5'], 'another scene: board 200, not storm 5'],
  [['--baseline', SAMPLE_PATH, '--contenders', 'flat'], 'the baseline has no figures for flat'],
])('bench %j is refused, with the cause', async (args, cause) => {
  const error = await planOf(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(cause);
});

test('a shader that was saved as UTF-16 is read', async () => {
  const path = join(folder, 'mine.frag');
  writeFileSync(path, '\ufeff// é', 'utf16le');
  expect((await planOf('--shader', path)).shader).toEqual({ name: 'mine.frag', source: '// é' });
});

test('a baseline brings its canvas and its cell size, and flat if it has it', async () => {
  const path = join(folder, 'baseline.json');
  const [jfso, particles] = sample().results;
  const results = [jfso, { ...particles, contender: 'flat' }];
  writeFileSync(path, JSON.stringify({ ...sample(), results, width: 640, height: 360, cell: 12 }));
  expect(await planOf('--baseline', path, '--contenders', 'jfso')).toMatchObject({
    contenders: ['jfso', 'flat'],
    canvas: { widthPx: 640, heightPx: 360 },
    cellPx: 12,
  });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONTENDERS } from '../../../src/pages/bench/plan.ts';
import { readReport } from '../../../src/pages/bench/results/read.ts';
import { sample, scaled } from '../../pages/bench/sample.ts';
import { builtCommand } from '../support/command.ts';

const { run: bench } = builtCommand('bench');

const disagreeing = ({ results }, most = 0.5) =>
  results.filter(({ pictureDifference }) => !(pictureDifference < most)).map(({ contender }) => contender);

test('every contender draws the storm, the pictures agree, and the result serves as a baseline', async () => {
  const { code, stdout } = await bench('--blocks 100 --size 640x360 --json');
  expect(code).toBe(0);
  const report = readReport(Buffer.from(stdout));
  const of = Object.fromEntries(report.results.map((result) => [result.contender, result]));
  expect(Object.keys(of)).toEqual(CONTENDERS);
  expect(of.jfso).toMatchObject({ blocks: 100, drawCalls: 1 });
  expect(of.canvas2d).toMatchObject({ drawCalls: 100, uploadedBytes: null });
  // Only the positions of its four corners: nothing else is marked dynamic.
  expect(of.particles).toMatchObject({ drawCalls: 1, uploadedBytes: 100 * 4 * 8 });
  expect(report).toMatchObject({ size: 100, width: 640, height: 360, cellPx: 8, skipped: [] });
  expect(of.three).toMatchObject({ drawCalls: 1, uploadedBytes: 100 * 8 });
  for (const name of ['phaser', 'particles-webgpu']) {
    expect(of[name].drawCalls, name).toBe(1);
    expect(of[name].uploadedBytes, name).toBeGreaterThan(100 * 8);
  }
  expect(disagreeing(report)).toEqual(['sprites-filter', 'flat']);
  expect(of.flat.pictureDifference).toBeGreaterThan(10);

  const against = (factor) =>
    bench('--baseline old.json --contenders flat', { 'old.json': JSON.stringify(scaled(report, factor)) });
  expect(await against(0.001)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/flat frame .* SLOWER.*a rival is slower/s),
  });
  expect(await against(1000)).toMatchObject({ code: 0, stdout: expect.stringContaining('no significant regression') });
});

test('in play, the rivals draw only the frames that change, and still end on jfso’s picture', async () => {
  const names = 'jfso,sprites,particles,particles-webgpu,phaser,three,instanced,canvas2d';
  const report = JSON.parse((await bench(`--scene play --size 320x300 --cell 12 --contenders ${names} --json`)).stdout);
  const [, ...rivals] = report.results;
  // A 2D canvas cannot add the light of two halos.
  expect(disagreeing(report, 0.1)).toEqual(['canvas2d']);
  expect(disagreeing(report, 1)).toEqual([]);
  expect(new Set(report.results.map(({ frames }) => frames))).toEqual(new Set([6 * 720]));
  expect(new Set(rivals.map(({ framesDrawn }) => framesDrawn)).size).toBe(1);
  expect(rivals[0].framesDrawn).toBeLessThan(6 * 72);
  expect(rivals[0].frameMs).toBe(rivals[0].frame.mean);
});

test('small blocks from the sheet look as the live shader draws them, at any age and among neighbours', async () => {
  const { stdout } = await bench('--games 12 --contenders jfso,instanced --shader aging.frag --json', {
    'aging.frag': `
      #pragma skip_covered_halo
      #pragma bake_small 1.5
      vec4 shade(Block b) {
        float age = min(round(b.age * 10.0) / 15.0, 1.0);
        if (b.edge < 0.0) return vec4(b.color.r * b.label, age, float(b.state) * 0.5 + b.pos.y, 1.0);
        return vec4(b.color * float(min(abs(b.pos.x), abs(b.pos.y)) < 0.3) * 0.4, 0.0);
      }`,
  });
  const [baked, live] = JSON.parse(stdout).results;
  expect(baked.drawCalls).toBe(1);
  expect(live.pictureDifference).toBeLessThan(0.5);
});

test('a shader of one’s own is what every contender draws, and another renderer’s baseline gets no verdict', async () => {
  const { code, stdout, stderr } = await bench('--shader mine.frag --baseline old.json --contenders jfso,flat --json', {
    // The colour and the quads of `flat`.
    'mine.frag': 'vec4 shade(Block b) { return vec4(0.04, 0.2, 0.26, 0.3); }',
    'old.json': JSON.stringify({ ...sample(), scene: 'storm', size: 20, renderer: 'Apple M2' }),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    shader: 'mine.frag',
    results: [{ blocks: 20 }, { pictureDifference: 0 }],
  });
  expect(stderr).toContain('no verdict: the baseline is from another renderer, "Apple M2"');
  expect(code).toBe(2);
});

test.each([
  ['--blocks many', '--blocks must be'],
  ['--blocks -5', '--blocks'],
  ['--fast', '--fast'],
  ['storm', 'storm'],
  ['--shader broken.frag', 'broken.frag:2:'],
  ['--shader empty.frag', 'empty.frag: The shader needs a function vec4 shade(Block b).'],
])('bench %s exits with 2, and says why in one line', async (line, cause) => {
  const { code, stdout, stderr } = await bench(line, {
    'broken.frag': '\nvec4 shade(Block b) { return glow; }',
    'empty.frag': '',
  });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^jfso: [^\n]+\n$/);
  expect(stderr).toContain(cause);
});

test('the manual names every option', async () => {
  const manual = readFileSync('docs/benchmark.md', 'utf8');
  const options = (await bench('--help')).stdout.match(/(?<=^ {2})--\w+/gm);
  expect(options).toHaveLength(11);
  expect(options.filter((option) => !manual.includes(`\`${option}`))).toEqual([]);
});

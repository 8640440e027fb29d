import { describe, expect, test } from 'vitest';
import { reportTables } from '../../../src/cli/bench/tables.ts';
import { compareReports } from '../../../src/pages/bench/results/compare.ts';
import { csvOf } from '../../../src/pages/bench/results/csv.ts';
import { fileNameOf } from '../../../src/pages/bench/results/file-name.ts';
import { readReport } from '../../../src/pages/bench/results/read.ts';
import { isSoftware } from '../../../src/pages/bench/results/report.ts';
import english from '../../../src/text/en/bench.ts';
import french from '../../../src/text/fr/bench.ts';
import { sample, scaled } from './sample.ts';

const text = JSON.stringify(sample(), null, 2);
const changed = (changes) => JSON.stringify({ ...sample(), ...changes });

describe('a result file', () => {
  test.each([
    ['as it was saved', Buffer.from(text)],
    ['with a BOM and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`)],
    ['in UTF-16, as PowerShell redirects it', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('of version 1 is read %s', (_, bytes) => {
    expect(readReport(bytes)).toEqual(sample());
  });

  test.each([
    ['\n', 'it is empty'],
    ['null', 'not the JSON result'],
    [csvOf(sample()), 'not the JSON result'],
    [text.slice(0, 500), 'truncated'],
    [changed({ version: 2 }), 'newer JF/So'],
    [changed({ results: [] }), '"results" is missing or wrong'],
    [JSON.stringify(scaled(sample(), -1)), '"results.0.cpu.p50" is missing or wrong'],
    [' '.repeat(1_000_001), 'over 1 MB'],
  ])('is refused with its fault (%#)', (content, fault) => {
    expect(() => readReport(Buffer.from(content))).toThrow(fault);
  });
});

describe('a comparison', () => {
  function withFrame(p50: number, spread: number) {
    const report = sample();
    report.results[0].frame = { p50, p95: p50, p99: p50, low: p50 - spread, high: p50 + spread };
    return report;
  }

  test.each([
    ['slower', 'a clear rise', [10, 0.2], [12, 0.2]],
    ['faster', 'a clear fall', [12, 0.2], [10, 0.2]],
    ['level', 'intervals that overlap', [10, 1.5], [12, 1.5]],
    ['level', 'a rise under 15%', [10, 0], [11.4, 0]],
    ['level', 'a rise under 0.1 ms', [0.05, 0], [0.14, 0]],
  ])('says %s of %s', (conclusion, _, before, after) => {
    const { changes } = compareReports(withFrame(...before), withFrame(...after));
    expect(changes.map((change) => change.conclusion)).toEqual([conclusion, 'level', 'level', 'level']);
  });

  test('draws no conclusion across renderers', () => {
    const { mismatches, changes } = compareReports({ ...sample(), renderer: 'Apple M2' }, scaled(sample(), 10));
    expect(mismatches).toEqual([{ condition: 'renderer', before: 'Apple M2', after: sample().renderer }]);
    expect(changes.map(({ conclusion }) => conclusion)).toEqual([null, null, null, null]);
  });
});

describe('the CSV', () => {
  test('has a row for each contender, and the cached figures in rows of their own', () => {
    const report = { ...sample(), renderer: 'GL', browser: 'Chrome' };
    const [heads, ...lines] = csvOf(report)
      .trimEnd()
      .split('\r\n')
      .map((line) => line.split(','));
    const rows = lines.map((cells) => Object.fromEntries(cells.map((cell, column) => [heads[column], cell])));
    expect(rows.map(({ contender, cached }) => `${contender} ${cached}`)).toEqual([
      'jfso false',
      'particles false',
      'jfso true',
      'particles true',
    ]);
    expect(rows[1]).toMatchObject({
      frame_p50_ms: String(report.results[1].frameMs),
      frame_over_jfso: String(report.results[1].overJfso.frame.ratio),
      blocks_at_60_hz: String(report.ramp[1].blocks),
      gpu_p50_ms: '',
      version: '1',
    });
  });

  test('keeps a name as text', () => {
    expect(csvOf({ ...sample(), shader: '=SUM(1,"2")' })).toContain(`,"'=SUM(1,""2"")",`);
  });
});

test('the tables say when the figures come from software', () => {
  expect(reportTables(sample())).toContain('do not predict those of a GPU');
  expect(reportTables({ ...sample(), software: false })).not.toContain('do not predict');
});

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', true],
  ['ANGLE (Mesa/X.org, llvmpipe (LLVM 15.0.6 256 bits), OpenGL 4.5)', true],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', true],
  ['ANGLE (Intel, Mesa Intel(R) UHD Graphics 620 (KBL GT2), OpenGL 4.6)', false],
])('%s is software: %s', (renderer, expected) => {
  expect(isSoftware(renderer)).toBe(expected);
});

test('two results of one day are saved under different names', () => {
  expect(fileNameOf(sample(), 'csv')).toBe('jfso-bench-board-2026-12-25-055107.csv');
  expect(fileNameOf({ ...sample(), date: '2026-12-25T05:51:30.000Z' }, 'csv')).toBe(
    'jfso-bench-board-2026-12-25-055130.csv',
  );
});

test.each([
  [english, ['0 games', '1 game', '2 games', '1 block', '1 frame']],
  [french, ['0 partie', '1 partie', '2 parties', '1 bloc', '1 image']],
])('a count agrees with its noun (%#)', ({ gameCount, blockCount, frameCount }, expected) => {
  const games = [0, 1, 2].map((count) => gameCount(count, String(count)));
  expect([...games, blockCount(1, '1'), frameCount(1, '1')]).toEqual(expected);
});

test('the tables count one game and one block in the singular, and name what was skipped', () => {
  const results = [{ ...sample().results[0], blocks: 1 }];
  const skipped = [{ contender: 'particles-webgpu', lacks: 'webgpu' }];
  const tables = reportTables({ ...sample(), scene: 'wall', size: 1, results, skipped });
  expect(tables).toContain('wall: 1 game, 1 block, 1280x720');
  expect(tables).toContain('particles-webgpu was skipped: this browser has no WebGPU.');
});

test('a sweep is in the tables and the CSV, with a gap where a contender had stopped', () => {
  const point = (contender, blocks, frameMs) => ({ contender, blocks, frameMs, cpuMs: 0.5 });
  const sweep = [point('jfso', 100, 2), point('particles', 100, 400), point('jfso', 1000, 7)];
  const report = { ...sample(), cached: null, sweep };
  expect(reportTables(report)).toMatch(/blocks +100 +1,000\njfso +2\.00 +7\.00\nparticles +400 +–\n/);
  expect(csvOf(report)).toMatch(/frame_ms_at_1000_blocks,cpu_ms_at_1000_blocks\r\n.*,2,0.5,7,0.5\r\n.*,400,0.5,,\r\n$/);
});

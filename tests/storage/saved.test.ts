import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runAtOnce } from '../../src/engine/replay/job.ts';
import { readBackup, sectionOf } from '../../src/storage/backup.ts';
import { DRAFTS_FORMAT, SAVED_LOOKS_FORMAT } from '../../src/storage/looks/collections.ts';
import { CHOSEN_LOOK_FORMAT } from '../../src/storage/looks/look.ts';
import { SHADER_FAILURES_FORMAT } from '../../src/storage/looks/shader-failures.ts';
import { RECORDS_FORMAT, withBest } from '../../src/storage/records.ts';
import { openSaved, writeBySchema } from '../../src/storage/saved.ts';
import { SETTINGS_FORMAT } from '../../src/storage/settings.ts';

let items: Map<string, string>;
let isFull: boolean;

beforeEach(() => {
  items = new Map();
  isFull = false;
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

function opened(format = SETTINGS_FORMAT) {
  const troubles = [];
  return { troubles, saved: openSaved(format, (trouble) => troubles.push(trouble)) };
}

const SETTINGS_V3 = {
  key: SETTINGS_FORMAT.key,
  version: 3,
  migrations: {
    2: ({ volume, ...rest }) => ({ ...rest, percent: volume }),
    3: ({ percent, ...rest }) => ({ ...rest, gain: percent / 100 }),
  },
  schema: v.object({ gain: v.optional(v.number(), 1) }),
};

const set = (change) => (value) => ({ ...value, ...change });

test.each([
  ['settings-v1', SETTINGS_FORMAT],
  ['records-v1', RECORDS_FORMAT],
  ['look-v1', CHOSEN_LOOK_FORMAT],
  ['looks-v1', SAVED_LOOKS_FORMAT],
  ['drafts-v1', DRAFTS_FORMAT],
  ['verdicts-v1', SHADER_FAILURES_FORMAT],
])('the sample %s opens whole', (name, format) => {
  const text = readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
  items.set(format.key, text);
  const { saved, troubles } = opened(format);
  expect(writeBySchema(format, saved.value)).toEqual(JSON.parse(text));
  expect(troubles).toEqual([]);
});

test('a new version migrates a stored value, a step at a time, and is refused by the old one', () => {
  const sample = readFileSync('tests/samples/settings-v1.json', 'utf8');
  items.set('jfso.settings', sample);
  const { saved, troubles } = opened(SETTINGS_V3);
  expect(saved.value.gain).toBe(JSON.parse(sample).volume / 100);
  expect([troubles, items.get('jfso.settings')]).toEqual([[], sample]);

  saved.update(set({ gain: 0.5 }));
  expect(JSON.parse(items.get('jfso.settings'))).toMatchObject({ version: 3, gain: 0.5 });
  expect(opened(SETTINGS_V3).saved.value.gain).toBe(0.5);
  expect(opened().troubles).toEqual(['newer']);
});

test('a new version migrates a section of an old backup', () => {
  const { saved } = opened(SETTINGS_V3);
  const sections = [sectionOf(saved, (_, theirs) => theirs)];
  const [merge] = runAtOnce(readBackup(readFileSync('tests/samples/backup-v1.json'), sections)).merges;
  merge();
  expect(sections[0].read()).toMatchObject({ version: 3, gain: 0.25 });
});

test('a value on which a migration fails is unreadable, and stays as it is', () => {
  items.set('jfso.settings', '{"version":1}');
  const { saved, troubles } = opened({ ...SETTINGS_V3, migrations: { 2: (older) => older.no.such } });
  saved.update(set({ gain: 0.5 }));
  expect([troubles[0], items.get('jfso.settings')]).toEqual(['unreadable', '{"version":1}']);
});

test.each(['', 'null', '[]', '"text"', '{"volume":5}', '{"version":1,"volume":"loud"}', '{"version":2}'])(
  'the unusable value %j is reported and never written over',
  (text) => {
    items.set('jfso.settings', text);
    const { saved, troubles } = opened();
    saved.update(set({ volume: 1 }));
    expect(troubles).not.toEqual([]);
    expect(items.get('jfso.settings')).toBe(text);
    expect(opened().saved.value.volume).toBe(1);
  },
);

test('a tab that has not heard of another’s change still keeps it', () => {
  const [first, second] = [opened().saved, opened().saved];
  first.update(set({ volume: 1 }));
  second.update(set({ muted: true }));
  expect(opened().saved.value).toMatchObject({ volume: 1, muted: true });
});

test('a change that did not fit is written with the next one that does', () => {
  const { saved, troubles } = opened();
  saved.update(set({ level: 2 }));
  isFull = true;
  saved.update(set({ volume: 1 }));
  isFull = false;
  saved.update(set({ muted: true }));
  expect(troubles).toEqual(['full']);
  expect(opened().saved.value).toMatchObject({ level: 2, volume: 1, muted: true });
});

test('a sprint is ranked by its time, and any other mode by its score', () => {
  const slowAndRich = { time: 60_000, score: 9000 };
  const fastAndPoor = { time: 40_000, score: 4000 };
  const bestIn = (mode) =>
    [slowAndRich, fastAndPoor].reduce((records, game) => withBest(records, { rules: 'neon', mode }, game), {
      bests: {},
    }).bests[`neon/${mode}`];
  expect([bestIn('sprint'), bestIn('ultra')]).toEqual([fastAndPoor, slowAndRich]);
});

test('a reload tells its readers only if what is stored has changed', () => {
  opened().saved.update(set({ volume: 10 }));
  const { saved } = opened();
  const heard = [];
  saved.subscribe(({ volume }) => heard.push(volume));
  saved.reload();
  opened().saved.update(set({ volume: 20 }));
  saved.reload();
  saved.reload();
  expect(heard).toEqual([10, 20]);
});

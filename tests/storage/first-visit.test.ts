import 'fake-indexeddb/auto';
import { parse } from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { setUpFirstVisit } from '../../src/storage/first-visit.ts';
import { keptSettings, mergeSettings } from '../../src/storage/merges.ts';
import { transact } from '../../src/storage/replays/database.ts';
import { SETTINGS_FORMAT } from '../../src/storage/settings.ts';

const settingsOf = (fields) => parse(SETTINGS_FORMAT.schema, fields);
const NEW = { freeCtrl: true };

test.each([
  ['an old backup brings Ctrl to a new browser', NEW, {}, undefined],
  ['a new backup does not take Ctrl from an old browser', {}, NEW, undefined],
  ['a new backup leaves Ctrl free in a new browser', NEW, NEW, true],
  ['Ctrl keeps the use that it was given here', { ...NEW, bindings: { modern: { hold: ['ControlLeft'] } } }, {}, true],
])('%s', (_, mine, theirs, freeCtrl) => {
  expect(mergeSettings(settingsOf(mine), settingsOf(theirs)).freeCtrl).toBe(freeCtrl);
});

const NEW_DROP = { ...NEW, handling: { prefer: 'drop' } };

test.each([
  ['an old backup brings its slide to a new browser', NEW_DROP, { handling: { das: 83 } }, 'neither', []],
  ['a new backup brings its slide to an old browser', {}, NEW_DROP, 'drop', []],
  ['a slide that was chosen here stays', { ...NEW, handling: { prefer: 'side' } }, NEW_DROP, 'side', []],
  [
    'a slide that was chosen there is named',
    NEW,
    { handling: { prefer: 'side' } },
    'neither',
    [['handling', 'prefer']],
  ],
])('%s', (_, mine, theirs, prefer, kept) => {
  const merged = mergeSettings(settingsOf(mine), settingsOf(theirs));
  expect([merged.handling.prefer, keptSettings(merged, settingsOf(theirs))]).toEqual([prefer, kept]);
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['nothing', {}, [], true],
  ['only another site’s data', { theme: 'dark' }, [], true],
  ['settings', { 'jfso.settings': '{"version":1}' }, [], undefined],
  ['only records', { 'jfso.records': '{"version":1}' }, [], undefined],
  ['only a replay', {}, [{ id: 'one' }], undefined],
])(
  'Ctrl is freed and the drop preferred, or not, in a browser that has stored %s',
  async (_, items, games, freeCtrl) => {
    vi.stubGlobal('localStorage', items);
    await transact('readwrite', ({ summaries }) =>
      Promise.all([summaries.clear(), ...games.map((game) => summaries.put(game))]),
    );
    let settings = settingsOf({});
    await setUpFirstVisit({ update: (change) => (settings = change(settings)) });
    expect(settings.freeCtrl).toBe(freeCtrl);
    expect(settings.handling.prefer).toBe(freeCtrl ? 'drop' : 'neither');
  },
);

import 'fake-indexeddb/auto';
import { parse } from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { freeCtrlOnFirstVisit } from '../../src/storage/first-visit.ts';
import { mergeSettings } from '../../src/storage/merges.ts';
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

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['nothing', {}, [], true],
  ['only another site’s data', { theme: 'dark' }, [], true],
  ['settings', { 'jfso.settings': '{"version":1}' }, [], undefined],
  ['only records', { 'jfso.records': '{"version":1}' }, [], undefined],
  ['only a replay', {}, [{ id: 'one' }], undefined],
])('Ctrl is freed, or not, in a browser that has stored %s', async (_, items, games, freeCtrl) => {
  vi.stubGlobal('localStorage', items);
  await transact('readwrite', ({ summaries }) =>
    Promise.all([summaries.clear(), ...games.map((game) => summaries.put(game))]),
  );
  let settings = settingsOf({});
  await freeCtrlOnFirstVisit({ update: (change) => (settings = change(settings)) });
  expect(settings.freeCtrl).toBe(freeCtrl);
});

import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { mergeSettings } from '../../src/storage/merges.ts';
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

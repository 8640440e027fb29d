import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { keptSetUp, mergeSetUps, VERSUS_FORMAT } from '../../src/storage/versus-set-up.ts';

const setUpOf = (chosen) => parse(VERSUS_FORMAT.schema, chosen);

test('a backup fills in the choices that were not made here, and says if one of its own gave way', () => {
  const theirs = setUpOf({ firstTo: 7, people: [{ bindings: { hold: ['KeyQ'] } }, {}] });
  const outcomes = [{ bots: 3 }, { firstTo: 5 }].map((mine) => {
    const merged = mergeSetUps(setUpOf(mine), theirs);
    return [merged.bots, merged.firstTo, merged.people[0].bindings, keptSetUp(merged, theirs)];
  });
  expect(outcomes).toEqual([
    [3, 7, { hold: ['KeyQ'] }, []],
    [1, 5, { hold: ['KeyQ'] }, [[]]],
  ]);
});

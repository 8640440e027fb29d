import { expect, test } from 'vitest';
import { bindingsOf } from '../../../src/input/bindings.ts';
import { createProfiles } from '../../../src/pages/versus/profiles.ts';
import { storesWith } from './support.ts';

const keysOf = (profile) =>
  Object.values(profile.bindings())
    .flat()
    .filter((control) => !control.startsWith('Pad'));
const sharedKeys = ({ first, second }) => keysOf(first).filter((key) => keysOf(second).includes(key));

test('two people share only pause and restart, whatever they bind or reset', () => {
  const profiles = createProfiles(storesWith());
  const usual = ['LetterP', 'Escape', 'LetterR'];
  expect(sharedKeys(profiles)).toEqual(usual);
  profiles.second.rebind({ left: ['KeyA', 'Pad14'], pause: usual.slice(0, 2) });
  expect([profiles.first.bindings().left, sharedKeys(profiles)]).toEqual([['Pad14'], usual]);
  profiles.first.resetBindings();
  expect([profiles.second.bindings().left, sharedKeys(profiles)]).toEqual([['Pad14'], usual]);
});

test('a person has the handling of the settings until they choose their own', () => {
  const { alone, first, second } = createProfiles(storesWith({}, { handling: { das: 90 } }));
  second.setHandling({ ...second.handling(), das: 200 });
  expect([alone, first, second].map((profile) => profile.handling().das)).toEqual([90, 90, 200]);
});

test('against bots the keys are those of modern', () => {
  const stores = storesWith();
  createProfiles(stores).alone.rebind({ hold: ['KeyQ'] });
  expect(bindingsOf('modern', stores.settings.value).hold).toEqual(['KeyQ']);
});

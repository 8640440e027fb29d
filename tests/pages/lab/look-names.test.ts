import { expect, test } from 'vitest';
import { nameOfFile, nameOfLook } from '../../../src/pages/lab/look-names.ts';
import { lookOf, shading } from '../../storage/looks/support.ts';

const SAVED = [lookOf('Lawn', shading('green')), lookOf('Twin', shading('green')), lookOf('Plain', shading(null))];
const OTHER = lookOf('Other', shading('other'));
const draft = (name: string, source: string | null, preset = 'neon') => ({ ...shading(source), preset, name });
const HORIZON = draft('', null, 'horizon');

test.each([
  ['a saved look', draft('', 'green'), HORIZON, OTHER, ['Lawn', 'Lawn', 'Lawn-backdrop']],
  ['a saved look of two presets', draft('', null), HORIZON, OTHER, ['Plain', 'Plain', 'Plain-backdrop']],
  [
    'the one of two equal looks that was opened',
    draft('', 'green'),
    HORIZON,
    SAVED[1],
    ['Twin', 'Twin', 'Twin-backdrop'],
  ],
  ['that look after a reload', draft('Twin', 'green'), HORIZON, OTHER, ['Twin', 'Twin', 'Twin-backdrop']],
  ['an edited look', draft('Lawn', 'red'), HORIZON, SAVED[0], ['Lawn (edited)', 'Lawn', 'horizon']],
  ['the game’s look', draft('', 'other'), HORIZON, OTHER, ['Other', 'Other', 'Other-backdrop']],
  ['that look, renamed', draft('Mine', 'other'), HORIZON, OTHER, ['Mine', 'Mine', 'horizon']],
  ['two drafts', draft('a/b?', 'red'), draft('Sky', 'blue'), OTHER, ['a/b? + Sky', 'a-b', 'Sky']],
  ['an unnamed draft', draft('', 'red'), HORIZON, SAVED[0], ['', 'neon', 'horizon']],
])('the link and the two files of %s bear its own name', (_, block, backdrop, last, names) => {
  const drafts = { block, backdrop, screen: draft('', null, 'none') };
  const files = ['block', 'backdrop'].map((layer) => nameOfFile(drafts, SAVED, last, layer));
  expect([nameOfLook(drafts, SAVED, last), ...files]).toEqual(names);
});

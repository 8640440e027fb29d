import type { Offset } from '../pieces.ts';
import { drawAny } from './randomizers.ts';
import type { RuleSet } from './rule-set.ts';
import { lowestRowOf, shapeOf, turnsOf } from './shapes.ts';

const PICTURES = ['####', '###/..#', '###/#..', '##/##', '.##/##.', '###/.#.', '##./.##'];
const IN_PLACE: readonly Offset[] = [{ row: 0, col: 0 }];
const LINE_POINTS = [0, 40, 100, 300, 1200];

export const classic: RuleSet = {
  actions: ['left', 'right', 'softDrop', 'rotateCw'],
  shapes: PICTURES.map((picture) => turnsOf(shapeOf(picture), (shape) => lowestRowOf(shape) + 1)),
  origins: PICTURES.map((picture) => ({ row: 0, col: 5 - Math.floor(picture.split('/')[0].length / 2) })),
  entryRows: 0,
  previews: 1,
  lockDelay: null,
  lockOut: false,
  bonuses: false,
  countsDown: false,
  startsOnArrow: false,
  softDropPoints: 0,
  hardDropPoints: 0,
  kicks: () => IN_PLACE,
  gravityUs: (level) => 1000 * Math.max(100, 500 - 40 * (level - 1)),
  draw: drawAny,
  spin: () => 'none',
  points: ({ lines }) => LINE_POINTS[lines],
};

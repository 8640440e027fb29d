import { Kind, type Offset } from '../pieces.ts';
import { drawBag } from './randomizers.ts';
import type { RuleSet } from './rule-set.ts';
import { shapeOf, turnsOf } from './shapes.ts';

const FRAME_SIZE = 4;
const PICTURES = ['/####', '/#../###', '/..#/###', '/.##/.##', '/.##/##.', '/.#./###', '/##./.##'];
const COLUMN_SHIFTS: readonly Offset[] = [0, -1, 1, -2, 2].map((col) => ({ row: 0, col }));
const LINE_POINTS = [0, 100, 300, 500, 800];

export const neon: RuleSet = {
  actions: ['left', 'right', 'softDrop', 'rotateCw'],
  shapes: PICTURES.map((picture) => turnsOf(shapeOf(picture), () => FRAME_SIZE)),
  origins: PICTURES.map(() => ({ row: -1, col: 3 })),
  entryRows: 0,
  previews: 1,
  lockDelay: null,
  lockOut: false,
  bonuses: false,
  countsDown: false,
  startsOnArrow: true,
  softDropPoints: 1,
  hardDropPoints: 0,
  kicks: (kind) => (kind === Kind.O ? [] : COLUMN_SHIFTS),
  gravityUs: (level) => 1000 * Math.max(100, 800 - 65 * (level - 1)),
  draw: drawBag,
  spin: () => 'none',
  points: ({ lines }) => LINE_POINTS[lines],
};

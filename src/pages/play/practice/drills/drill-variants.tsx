import { blocksOf, stageOf } from '../../../../bot/target.ts';
import { solverText } from '../../../../text/solver.ts';
import { formatDrillBest } from '../../../../ui/game-text.ts';
import type { App } from '../../../app.ts';
import type { Variant } from '../../drills/drill.ts';
import { BoardPicture } from './board-picture.tsx';
import {
  CLEAR_PUZZLES,
  type DrillChoice,
  type NamedChoice,
  PUZZLE_NAMES,
  type PuzzleName,
  recordNameOf,
} from './drill-choice.ts';
import { OPENER_NAMES, openerTarget } from './openers.ts';

/** Those that are dealt anew each time show an example. */
const PUZZLE_PICTURES: Record<PuzzleName, string[]> = {
  pco: CLEAR_PUZZLES.pco.board,
  last3: ['######...#', '######...#', '#####...##', '######...#'],
  last5: ['###.......', '####......', '######...#', '#####....#'],
  empty: [],
};

function namedChoices(type: NamedChoice['type']): NamedChoice[] {
  return type === 'clears'
    ? PUZZLE_NAMES.map((name) => ({ type, name }))
    : OPENER_NAMES.map((name) => ({ type, name }));
}

export function nameOf(choice: DrillChoice): string {
  const text = solverText.value;
  if (choice.type === 'fumen') return text.openers.fumen;
  return choice.type === 'clears' ? text.clears.names[choice.name] : text.openers.names[choice.name];
}

/** Each with its name, its picture and its record. */
export function variantsOf(app: App, type: NamedChoice['type'], start: (choice: DrillChoice) => void): Variant[] {
  return namedChoices(type).map((choice) => ({
    label: nameOf(choice),
    best: formatDrillBest(app.records.value, recordNameOf(choice)),
    picture: (
      <BoardPicture
        app={app}
        rows={type === 'clears' ? 4 : 5}
        blocks={
          choice.type === 'clears'
            ? blocksOf(PUZZLE_PICTURES[choice.name])
            : stageOf(openerTarget(choice.name), 0).wanted
        }
      />
    ),
    start: () => start(choice),
  }));
}

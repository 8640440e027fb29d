// Practice's entries in the menu of drills. Its own code loads only once one is chosen.
import { blocksOf, stageOf } from '../../../bot/target.ts';
import { solverText } from '../../../text/solver.ts';
import type { App } from '../../app.ts';
import { loadLazily } from '../../lazy.ts';
import type { DescribeDrill, Variant } from '../drills/drill.ts';
import type { Play } from '../play.ts';
import { BoardPicture } from './board-picture.tsx';
import {
  CLEAR_PUZZLES,
  type DrillChoice,
  formatDrillBest,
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

async function open(app: App, play: Play, choice: DrillChoice | 'choose'): Promise<void> {
  const [screen, onScreen] = [play.screens.current.value, app.onScreen];
  // While it loads, the player may start a game, or leave the page.
  const isStillWanted = (): boolean => play.screens.current.value === screen && app.onScreen === onScreen;
  (await loadLazily(() => import('./open.tsx')))?.openPractice(app, play, isStillWanted, choice);
}

export const openerDrill: DescribeDrill = (app, play) => ({
  name: solverText.value.openers.title,
  about: solverText.value.openers.about,
  color: '#c45cff',
  picture: '...../#..++/#ooo+/##o#+/.....',
  variants: [
    ...variantsOf(app, 'openers', (choice) => open(app, play, choice)),
    { label: solverText.value.openers.fromFumen, hasRecord: false, start: () => open(app, play, 'choose') },
  ],
});

export const clearDrill: DescribeDrill = (app, play) => ({
  name: solverText.value.clears.title,
  about: solverText.value.clears.about,
  color: '#19e676',
  picture: '...../#ooo#/##o+#/#++##/##+##',
  variants: variantsOf(app, 'clears', (choice) => open(app, play, choice)),
});

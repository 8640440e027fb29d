// The drills that are modes of the engine, each raced against the clock.
import type { SizedMode } from '../../../engine/rules/category.ts';
import { MODES } from '../../../engine/rules/modes.ts';
import { bestOf } from '../../../storage/records.ts';
import { drillsText } from '../../../text/drills.ts';
import { shellText } from '../../../text/shell.ts';
import { formatNumber } from '../../../ui/format.ts';
import { formatResult } from '../../../ui/game-text.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import type { DescribeDrill, Variant } from './drill.ts';

const SPRINT_LINES = [20, 40, 100, 1000];
const CHEESE_ROWS = [10, 18, 100];
const FINESSE: SizedMode = { mode: 'finesse' };

function variantOf({ records }: App, { screens, setup }: Play, game: SizedMode, label: string): Variant {
  const best = bestOf(records.value, { ...game, rules: setup.choices().rules });
  return {
    label,
    best: best && formatResult(game.mode, best),
    start(wallMs) {
      setup.chooseMode(game);
      screens.start(wallMs);
    },
  };
}

export const sprintDrill: DescribeDrill = (app, play) => ({
  name: shellText.value.modes.sprint,
  about: drillsText.value.about.sprint,
  color: '#12c8ff',
  picture: '....o/....o/##..o/####o/####.',
  variants: SPRINT_LINES.map((sprintLines) =>
    variantOf(app, play, { mode: 'sprint', sprintLines }, drillsText.value.lines(formatNumber(sprintLines))),
  ),
});

export const cheeseDrill: DescribeDrill = (app, play) => ({
  name: shellText.value.modes.cheese,
  about: drillsText.value.about.cheese,
  color: '#ffb21c',
  picture: '.ooo./##o##/####./.####/###.#',
  variants: CHEESE_ROWS.map((cheeseRows) =>
    variantOf(app, play, { mode: 'cheese', cheeseRows }, drillsText.value.rows(formatNumber(cheeseRows))),
  ),
});

export const finesseDrill: DescribeDrill = (app, play) => ({
  name: shellText.value.modes.finesse,
  about: drillsText.value.about.finesse,
  color: '#ff2ea6',
  picture: '...o./..ooo/+..../++.../+.###',
  variants: [variantOf(app, play, FINESSE, drillsText.value.lines(`${MODES[FINESSE.mode].goalLines}`))],
});

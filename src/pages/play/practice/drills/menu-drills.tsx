// Practice's entries in the menu of drills. Its own code loads only once one is chosen.
import { solverText } from '../../../../text/solver.ts';
import type { App } from '../../../app.ts';
import { loadLazily } from '../../../lazy.ts';
import type { DescribeDrill } from '../../drills/drill.ts';
import type { Play } from '../../play.ts';
import type { DrillChoice } from './drill-choice.ts';
import { variantsOf } from './drill-variants.tsx';

async function open(app: App, play: Play, choice: DrillChoice | 'choose'): Promise<void> {
  const [screen, onScreen] = [play.screens.current.value, app.onScreen];
  // While it loads, the player may start a game, or leave the page.
  const isStillWanted = (): boolean => play.screens.current.value === screen && app.onScreen === onScreen;
  (await loadLazily(() => import('../open.tsx')))?.openPractice(app, play, isStillWanted, choice);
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

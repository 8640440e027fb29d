import {
  CANVAS,
  CONTENDERS,
  isOurs,
  type OnProgress,
  RAMP_RATES_HZ,
  SIZES,
  writeCanvasSize,
} from '../../pages/bench/plan.ts';
import { compareReports } from '../../pages/bench/results/compare.ts';
import type { Report } from '../../pages/bench/results/report.ts';
import { UsageError } from '../usage-error.ts';
import { readRequest } from './arguments.ts';
import { comparisonTable, reportTables, skippedNotes } from './tables.ts';

const HELP = `Usage: jfso bench [options]

Draws the same blocks in several ways in a real browser, and times each.

  --scene NAME       board (a full well; the default), play (a recorded game at 360 Hz, by its mean frame),
                     storm (loose moving blocks) or wall (bot games)
  --blocks N         The storm's blocks, up to ${SIZES.storm.most} (default ${SIZES.storm.usual}). Implies --scene storm
  --games N          The wall's games, up to ${SIZES.wall.most} (default ${SIZES.wall.usual}). Implies --scene wall
  --size WxH         The canvas, up to ${writeCanvasSize(CANVAS.most)} (default ${writeCanvasSize(CANVAS.usual)})
  --cell PX          A block's side (default: a well fills the height, and the storm's and the wall's are 8 or less)
  --contenders A,B   Of ${CONTENDERS.slice(0, 6).join(', ')},
                     ${CONTENDERS.slice(6).join(', ')} (default: all that the browser can run)
  --shader FILE      A block shader, in place of the game's neon
  --ramp             Also find the most moving blocks that hold ${RAMP_RATES_HZ.join(', ')} Hz
  --sweep            Also time storms of 100 to 100,000 blocks, or to --blocks if that is more
  --json             Print JSON rather than tables
  --baseline FILE    Run the scene of an earlier --json result again, and compare the ratios to flat

Exits with 1 on a significant regression or a void run, and with 2 on bad arguments or a baseline
from another scene or renderer. The browser is CHROME_PATH, or the first Chrome or Chromium found.`;
const LOGGED_STEPS = 10;
const TIMES_NOTE =
  'ratios need flat and another contender in the baseline, so times are compared. They drift between runs.';
const RIVAL_NOTES = {
  times: 'If its code is unchanged, the machine is probably busier than it was.',
  ratios: 'Only jfso and jfso-live can fail a run.',
};

/** One line that is written over on a terminal, and a few plain ones in a log. */
function startProgress(): { onProgress: OnProgress; stop(): void } {
  const { stderr } = process;
  let logged = -1;
  return {
    onProgress({ step, contender, done }) {
      const line = `${String(Math.floor(done * 100)).padStart(3)}% ${step} ${contender}`;
      if (stderr.isTTY) stderr.write(`\r\x1b[K${line}`);
      else if (Math.floor(done * LOGGED_STEPS) > logged) console.error(line);
      logged = Math.floor(done * LOGGED_STEPS);
    },
    stop: () => stderr.isTTY && stderr.write('\r\x1b[K'),
  };
}

function compareWithBaseline(baseline: Report, report: Report, print: (text: string) => void): number {
  const comparison = compareReports(baseline, report);
  print(`\nAgainst the baseline of ${baseline.date}, shader ${baseline.shader}:\n${comparisonTable(comparison)}`);
  for (const { condition, before, after } of comparison.mismatches) {
    throw new UsageError(`no verdict: the baseline is from another ${condition}, "${before}", not "${after}"`);
  }
  const { basis, changes, hasRegressed } = comparison;
  const isRivalSlower = changes.some(({ contender, conclusion }) => conclusion === 'slower' && !isOurs(contender));
  if (baseline.shader !== report.shader) print(`Note: this run's shader, ${report.shader}, is not the baseline's.`);
  if (basis === 'times') print(`Note: ${TIMES_NOTE}`);
  if (isRivalSlower) print(`Note: a rival is slower. ${RIVAL_NOTES[basis]}`);
  print(hasRegressed ? 'There is a significant regression.' : 'There is no significant regression.');
  return hasRegressed ? 1 : 0;
}

export async function run(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  const { plan, baseline, wantsJson } = await readRequest(args);
  // Playwright takes half a second to load, which a mistake in the arguments should not wait for.
  const { drive } = await import('./drive.ts');
  const progress = startProgress();
  const report = await drive(plan, progress.onProgress).finally(progress.stop);
  if (wantsJson) for (const note of skippedNotes(report)) console.error(note);
  console.log(wantsJson ? JSON.stringify(report, null, 2) : reportTables(report));
  return baseline ? compareWithBaseline(baseline, report, wantsJson ? console.error : console.log) : 0;
}

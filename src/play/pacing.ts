import { createFrameMeter } from '../session/frame-meter.ts';
import { createGovernor, FIXED_STEPS, QUALITY_STEPS, type Quality } from '../session/quality.ts';
import type { Observable } from '../storage/observable.ts';
import type { Settings } from '../storage/settings.ts';

/** The cheapest step that is still sharp. A menu never goes below it: nothing there is in a hurry. */
const LAST_SHARP_STEP = QUALITY_STEPS.findLastIndex(({ resolution }) => resolution === 1);

/** Returns the function that gives each frame its quality: the setting's, or else the governor's. */
export function createPacing(settings: Observable<Settings>): (nowMs: number, isInPlay: boolean) => Quality {
  const meter = createFrameMeter();
  const governor = createGovernor(meter);
  return (nowMs, isInPlay) => {
    const { quality } = settings.get();
    if (quality === 'auto' && (isInPlay || governor.step < LAST_SHARP_STEP)) governor.frame(nowMs);
    else meter.lastMs = -Infinity;
    if (quality !== 'auto') return QUALITY_STEPS[FIXED_STEPS[quality]];
    return QUALITY_STEPS[isInPlay ? governor.step : Math.min(governor.step, LAST_SHARP_STEP)];
  };
}

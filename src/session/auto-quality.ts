import type { ReadonlySignal } from '@preact/signals';
import type { Settings } from '../storage/settings.ts';
import { createFrameMeter, RUN_FRAMES } from './frame-meter.ts';
import { createGovernor, FIXED_STEPS, QUALITY_STEPS, type Quality } from './quality.ts';
import { isInPlay, type Step } from './steps.ts';

/** The cheapest step that is still sharp. A menu never goes below it: a missed frame does no harm there. */
const LAST_SHARP_STEP = QUALITY_STEPS.findLastIndex(({ resolution }) => resolution === 1);
/** The meter's run, and a few frames before it for the GPU to catch up. */
const UNDRAWN_FRAMES = RUN_FRAMES + 4;

/**
 * Returns the function that gives each frame its quality, or null for a frame to leave undrawn.
 * A steady 72 frames a second looks like a 72 Hz display, and no browser tells the true rate.
 * So when the page opens and at each pause, a few frames are left undrawn to see how fast they come.
 */
export function createAutoQuality(settings: ReadonlySignal<Settings>): (nowMs: number, step: Step) => Quality | null {
  const meter = createFrameMeter();
  const governor = createGovernor(meter);
  const last = { step: '', frameMs: 0 };
  let undrawnLeft = 0;

  return (nowMs, step) => {
    const { quality } = settings.value;
    if (quality !== 'auto') return QUALITY_STEPS[FIXED_STEPS[quality]];
    const isMeasuring = step === last.step && undrawnLeft > 0 && nowMs > last.frameMs;
    if (step !== last.step) undrawnLeft = step === 'paused' || last.step === '' ? UNDRAWN_FRAMES : 0;
    if (isMeasuring) undrawnLeft--;
    last.step = step;
    last.frameMs = nowMs;

    if (isInPlay(step) || isMeasuring || governor.step < LAST_SHARP_STEP) governor.frame(nowMs);
    else meter.lastMs = -Infinity;
    if (isMeasuring && !isInPlay(step)) return null;
    return QUALITY_STEPS[isInPlay(step) ? governor.step : Math.min(governor.step, LAST_SHARP_STEP)];
  };
}

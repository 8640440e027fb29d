/** Where a page that is played stands, from its ready screen to its results. */
export type Step = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

/** Of each number of a countdown. */
export const COUNT_MS = 500;

export function isInPlay(step: Step): boolean {
  return step === 'playing' || step === 'countdown';
}

import english from '../../../text/en/bench.ts';
import type { Skipped } from '../plan.ts';

/** The browser cannot run a contender. */
export class ContenderLacking extends Error {
  readonly skipped: Skipped;
  constructor(skipped: Skipped) {
    super(english.cannotRun(skipped.contender, english.lacks[skipped.lacks]));
    this.skipped = skipped;
  }
}

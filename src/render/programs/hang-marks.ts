import type { FailureLog, Outcome } from '../../shader/problems.ts';

/** A tab that answers nothing for this long has hung, even if it comes back. */
const STALL_MS = 3000;
const BEAT_MS = 250;

/** A hung tab can write nothing, so a shader is logged as hung before each step that might hang. */
export interface HangMarks {
  /**
   * The function that it returns takes the mark back, and logs `outcome` instead. If the tab has stalled
   * meanwhile, it returns true, and the mark stays for good.
   */
  mark(source: string): (outcome: Outcome | undefined) => boolean;
  /** Whether a mark in the log is only that of a step that is under way here. */
  isUnderWay(source: string): boolean;
  /** Forgets that the shader has stalled. */
  forgive(source: string): void;
  /** Ends every step, for a page that is being left. */
  endAll(): void;
}

/** The function that it returns says whether the page's timers have stopped for long since. */
function startStallTimer(): () => boolean {
  let lastMs = Date.now();
  let hasStalled = false;
  function beat(): void {
    // Browsers slow the timers of a hidden tab.
    hasStalled ||= Date.now() - lastMs > STALL_MS && !globalThis.document?.hidden;
    lastMs = Date.now();
  }
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    beat();
    return hasStalled;
  };
}

export function createHangMarks(failures: FailureLog): HangMarks {
  const steps = new Set<{ source: string; end(outcome: Outcome | undefined): boolean }>();
  const stalled = new Set<string>();
  const isUnderWay = (source: string): boolean =>
    !stalled.has(source) && [...steps].some((one) => one.source === source);

  return {
    isUnderWay,
    forgive: (source) => void stalled.delete(source),
    mark(source) {
      if (failures.isExempt(source)) return () => false;
      const stopTimer = startStallTimer();
      const step = { source, end };
      function end(outcome: Outcome | undefined): boolean {
        if (!steps.delete(step)) return false;
        const hasStalled = stopTimer();
        if (hasStalled) stalled.add(source);
        const isCleared = !stalled.has(source) && !isUnderWay(source);
        if (isCleared && failures.get(source) === 'hung') failures.set(source, outcome);
        return hasStalled;
      }
      steps.add(step);
      failures.set(source, 'hung');
      return end;
    },
    endAll() {
      for (const { end } of steps) end(undefined);
    },
  };
}

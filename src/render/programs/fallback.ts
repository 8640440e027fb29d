import { type ReadonlySignal, signal } from '@preact/signals';
import { DEFAULT_LIMITS, type Limits, limitsFor, NO_LIMITS } from '../../shader/limits.ts';
import { type FailureLog, isBlocking, type Problem, problem } from '../../shader/problems.ts';
import type { Values } from '../../shader/values.ts';
import { createHangMarks } from './hang-marks.ts';
import { createSlowFrameCounter } from './slow-frames.ts';

/** A shader that has drawn for this long survives one lost context: drivers lose them for other reasons too. */
const STABLE_MS = 5000;
/** A shader that is logged as hung may only be in its first run in another tab, which is given this long. */
const OTHER_TAB_MS = 1000;
/** How often a running shader is asked whether its loops still keep within their budget. */
const BUDGET_CHECK_MS = 250;

export interface Runnable {
  /** False if it is too simple for `check` to find anything. */
  readonly needsCheck: boolean;
  /** Gives each tunable its value in `values`, or else its initial one. */
  tune(values: Values): void;
  /** Says why it should not draw as it is tuned now, or gives null. */
  check(limits: Limits): Problem | null;
  /** What it took at its last good check. */
  cost(): Limits;
  /** Whether it needs another `check`, as its inputs are now. */
  isOverBudget?(): Promise<boolean>;
  dispose(): void;
}

export interface Compilation<Shader> {
  /** Absent after an error, or if the context was lost meanwhile. Whoever gets one disposes of it. */
  compiled?: Shader;
  problems: Problem[];
}

/** All that the fallback needs of GL, storage and the clock. */
export interface FallbackHost<Shader> {
  failures: FailureLog;
  /** A shader whose frames keep taking longer is stopped. */
  maxFrameMs: number;
  compile(source: string, maxSize: number): Promise<Compilation<Shader>>;
  /** Null is the layer's default. */
  show(shader: Shader | null): void;
  /** The milliseconds that one draw of the shader on show takes. */
  timeDraw(): number;
  isContextLost(): boolean;
  /** Calls back once the GPU has finished the frame that is about to be drawn. */
  afterFrame(callback: () => void): void;
  wait(ms: number): Promise<unknown>;
}

export interface FallbackState<Shader> {
  /** The last good shader. Null while the layer has its default. */
  drawing: Shader | null;
  /** The text that `problems` are about. */
  source: string | null;
  problems: readonly Problem[];
}

/** Runs a user's shaders. One that fails to load leaves the last good one; one that fails later, the default. */
export interface Fallback<Shader> {
  readonly state: ReadonlySignal<FallbackState<Shader>>;
  /** Null goes back to the default. `force` is Run anyway. Of several loads under way, only the last counts. */
  load(source: string | null, force?: boolean): Promise<void>;
  /** Loads a new version of the last text. What Run anyway has allowed stays allowed. */
  edit(source: string): Promise<void>;
  /** Takes effect at the next load or frame. */
  tune(values: Values): void;
  /** Call before each frame is drawn. */
  frame(nowMs: number): void;
  contextLost(): void;
  contextRestored(): void;
  /** Call when the page is left, so that a shader which is only loading is not taken to have hung. */
  leave(): void;
}

/** What the user has let a shader and its edits do. */
interface Allowance {
  limits: Limits;
  /** By Run anyway in this visit, so slow frames do not stop it. */
  mayBeSlow: boolean;
}

const NO_ALLOWANCE: Allowance = { limits: DEFAULT_LIMITS, mayBeSlow: false };

interface Running<Shader> extends Allowance {
  shader: Shader;
  source: string;
  /** By Run anyway on this very text, in this visit or an earlier one. */
  isForced: boolean;
  /** The compiler's, which no check changes. */
  warnings: readonly Problem[];
  /** The last that passed the check. */
  goodValues: Values;
  drawnMs: number | null;
  /** Infinite while an answer is awaited. */
  budgetDueMs: number;
  hasLostContext: boolean;
  countFrame(frameMs: number): boolean;
}

export function createFallback<Shader extends Runnable>(host: FallbackHost<Shader>): Fallback<Shader> {
  const { failures, maxFrameMs } = host;
  const state = signal<FallbackState<Shader>>({ drawing: null, source: null, problems: [] });
  const marks = createHangMarks(failures);
  let running: Running<Shader> | null = null;
  let allowance = NO_ALLOWANCE;
  let values: Values = {};
  let checkedValues = values;
  let lastFrameMs = Number.NaN;
  let lastLoad = 0;
  /** Repeats a load that a lost context cut short. */
  let retry: (() => void) | null = null;

  function report(source: string | null, problems: readonly Problem[]): void {
    state.value = { drawing: running?.shader ?? null, source, problems };
  }

  function run(next: Running<Shader> | null): void {
    host.show(next?.shader ?? null);
    running?.shader.dispose();
    running = next;
  }

  /** The returned function takes the mark back, or says that the tab has stalled. */
  function markAsHung(source: string, isForced: boolean): () => boolean {
    const wasLost = host.isContextLost();
    const unmark = marks.mark(source);
    return () => unmark(host.isContextLost() && !wasLost ? 'context' : isForced ? 'forced' : undefined);
  }

  function check(shader: Shader, limits: Limits): Problem[] {
    const found = shader.needsCheck ? shader.check(limits) : null;
    return shader.needsCheck && host.isContextLost() ? [problem('hold', 'context')] : found ? [found] : [];
  }

  /** Compiles a text, checks it, and runs it if it passes. */
  async function start(source: string, isForced: boolean, force: boolean): Promise<void> {
    const thisLoad = lastLoad;
    const limits = isForced ? NO_LIMITS : allowance.limits;
    const { compiled: shader, problems: warnings } = await host.compile(source, limits.size);
    if (thisLoad !== lastLoad) return shader?.dispose();
    if (!shader && host.isContextLost()) retry = () => load(source, force);
    if (!shader) return report(source, warnings);

    shader.tune(values);
    checkedValues = values;
    const found = check(shader, limits);
    if (found.some(isBlocking)) {
      shader.dispose();
    } else {
      if (isForced) allowance = { limits: limitsFor(shader.cost()), mayBeSlow: force || allowance.mayBeSlow };
      const countFrame = createSlowFrameCounter(maxFrameMs);
      const counts = { drawnMs: null, budgetDueMs: 0, hasLostContext: false, countFrame };
      // Nothing bounds an unguarded loop, so it is asked about at each visit.
      const isRemembered = isForced && !shader.cost().isUnguarded;
      run({ shader, source, isForced: isRemembered, warnings, goodValues: values, ...allowance, ...counts });
    }
    report(source, [...found, ...warnings]);
  }

  async function load(source: string | null, force = false): Promise<void> {
    const thisLoad = ++lastLoad;
    retry = null;
    if (source === null) {
      run(null);
      return report(null, []);
    }
    if (force) marks.forgive(source);
    const lookUp = () => (force ? 'forced' : marks.isUnderWay(source) ? undefined : failures.get(source));
    if (lookUp() === 'hung') await host.wait(OTHER_TAB_MS);
    if (thisLoad !== lastLoad) return;
    const logged = lookUp();
    const isAllowed = !logged || logged === 'forced' || (logged === 'slowFrames' && allowance.mayBeSlow);
    if (!isAllowed) return report(source, [problem('hold', logged)]);

    const unmark = markAsHung(source, logged === 'forced');
    await start(source, logged === 'forced', force).finally(unmark);
  }

  /** Leaves the problems of a newer text in view. */
  function reportCheck({ source, warnings }: Running<Shader>, found: readonly Problem[]): void {
    const shown = state.value;
    report(shown.source, shown.source === source ? [...found, ...warnings] : shown.problems);
  }

  function fail({ source }: Running<Shader>, failure: 'context' | 'slowFrames', why = problem('hold', failure)): void {
    // A smaller window may leave room for it, and the check finds that out quickly.
    if (!failures.isExempt(source) && why.kind !== 'memory') failures.set(source, failure);
    run(null);
    report(source, [why]);
  }

  /** A slider can make a loop endless too. The shader then keeps its last good values. */
  function retune(current: Running<Shader>): void {
    const { shader, source, isForced, limits } = current;
    shader.tune(values);
    checkedValues = values;
    const unmark = shader.needsCheck ? markAsHung(source, isForced) : null;
    const found = check(shader, limits);
    unmark?.();
    if (found.some(isBlocking)) shader.tune(current.goodValues);
    else current.goodValues = values;
    host.show(shader);
    reportCheck(current, found);
  }

  /** The game's inputs have taken a loop beyond its budget. A new check raises that, or stops the shader. */
  async function checkBudget(current: Running<Shader>): Promise<void> {
    const { shader, source, isForced, limits, mayBeSlow } = current;
    current.budgetDueMs = Infinity;
    const isOver = await shader.isOverBudget?.();
    current.budgetDueMs = lastFrameMs + BUDGET_CHECK_MS;
    if (!isOver || running !== current || host.isContextLost()) return;
    const unmark = markAsHung(source, isForced);
    const [found] = check(shader, limits);
    const hasStalled = unmark();
    if (found) return fail(current, found.kind === 'context' ? 'context' : 'slowFrames', found);
    if (hasStalled && !mayBeSlow) return fail(current, 'slowFrames');
    // What was drawn with the smaller budget is drawn again.
    host.show(shader);
    report(state.value.source, state.value.problems);
  }

  /** Slow frames may be the other layer's fault, or the machine's, so the shader is timed alone. */
  function checkSpeed(current: Running<Shader>): void {
    const { source, isForced, mayBeSlow } = current;
    if (failures.get(source) === 'slowFrames' && mayBeSlow) return;
    const unmark = markAsHung(source, isForced);
    const isSlow = host.timeDraw() > maxFrameMs;
    unmark();
    if (isSlow && mayBeSlow) failures.set(source, 'slowFrames');
    else if (isSlow) fail(current, 'slowFrames');
  }

  return {
    state,
    load(source, force) {
      if (!force) allowance = NO_ALLOWANCE;
      return load(source, force);
    },
    edit: (source) => load(source),
    tune(next) {
      values = next;
    },
    frame(nowMs) {
      const frameMs = nowMs - lastFrameMs || 0;
      lastFrameMs = nowMs;
      const current = running;
      if (!current || host.isContextLost()) return;
      if (checkedValues !== values) retune(current);
      const { shader, source, isForced, drawnMs } = current;
      if (drawnMs === null && !failures.isExempt(source)) host.afterFrame(markAsHung(source, isForced));
      else if (shader.isOverBudget && nowMs >= current.budgetDueMs) checkBudget(current);
      current.drawnMs = (drawnMs ?? 0) + Math.min(frameMs, maxFrameMs);
      if (current.countFrame(frameMs) && !failures.isExempt(source)) checkSpeed(current);
    },
    leave: marks.endAll,
    contextLost() {
      if (!running || failures.isExempt(running.source)) return;
      if (running.hasLostContext || (running.drawnMs ?? 0) < STABLE_MS) fail(running, 'context');
      else running.hasLostContext = true;
    },
    contextRestored: () => retry?.(),
  };
}

import { type ReadonlySignal, signal } from '@preact/signals';
import { type FailureLog, isBlocking, type Problem, problem } from '../../shader/problems.ts';
import type { Values } from '../../shader/values.ts';
import { createSlowFrameCounter } from './slow-frames.ts';

/** A shader that has drawn for this long survives one lost context: drivers lose them for other reasons too. */
const STABLE_MS = 5000;
/** A shader that is logged as hung may only be in its first run in another tab, which is given this long. */
const OTHER_TAB_MS = 1000;

export interface Runnable {
  readonly hasLoops: boolean;
  /** Gives each tunable its value in `values`, or else its initial one. */
  tune(values: Values): void;
  /** Says why it should not draw as it is tuned now, or gives null. */
  checkLoops(isForced: boolean): Problem | null;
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
  compile(source: string): Promise<Compilation<Shader>>;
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
  /** Takes effect at the next load or frame. */
  tune(values: Values): void;
  /** Call before each frame is drawn. */
  frame(nowMs: number): void;
  contextLost(): void;
  contextRestored(): void;
}

interface Running<Shader> {
  shader: Shader;
  source: string;
  /** By Run anyway, in this load or an earlier one. */
  isForced: boolean;
  /** By Run anyway in this load, so slow frames do not stop it. */
  mayBeSlow: boolean;
  /** The last that passed the loop check. */
  goodValues: Values;
  drawnMs: number | null;
  hasLostContext: boolean;
  countFrame(frameMs: number): boolean;
}

export function createFallback<Shader extends Runnable>(host: FallbackHost<Shader>): Fallback<Shader> {
  const { failures, maxFrameMs } = host;
  const state = signal<FallbackState<Shader>>({ drawing: null, source: null, problems: [] });
  let running: Running<Shader> | null = null;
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

  /** A hung tab can write nothing, so the shader is logged as hung first. The returned function takes that back. */
  function logAsHung(source: string, isForced: boolean): () => void {
    if (failures.isExempt(source)) return () => {};
    failures.set(source, 'hung');
    return () => failures.set(source, host.isContextLost() ? 'context' : isForced ? 'forced' : undefined);
  }

  function tuneAndCheck(shader: Shader, source: string, isForced: boolean): Problem[] {
    shader.tune(values);
    checkedValues = values;
    if (!shader.hasLoops) return [];
    const unlog = logAsHung(source, isForced);
    const found = shader.checkLoops(isForced);
    unlog();
    return host.isContextLost() ? [problem('hold', 'context')] : found ? [found] : [];
  }

  async function load(source: string | null, force = false): Promise<void> {
    const thisLoad = ++lastLoad;
    retry = null;
    if (source === null) {
      run(null);
      return report(null, []);
    }
    if (force) failures.set(source, undefined);
    if (failures.get(source) === 'hung') await host.wait(OTHER_TAB_MS);
    if (thisLoad !== lastLoad) return;
    const logged = force ? 'forced' : failures.get(source);
    if (logged && logged !== 'forced') return report(source, [problem('hold', logged)]);

    const { compiled: shader, problems } = await host.compile(source);
    if (thisLoad !== lastLoad) return shader?.dispose();
    if (!shader && host.isContextLost()) retry = () => load(source, force);
    if (!shader) return report(source, problems);

    const isForced = logged === 'forced';
    const loopProblems = tuneAndCheck(shader, source, isForced);
    const counts = { drawnMs: null, hasLostContext: false, countFrame: createSlowFrameCounter(maxFrameMs) };
    if (loopProblems.some(isBlocking)) shader.dispose();
    else run({ shader, source, isForced, mayBeSlow: force, goodValues: values, ...counts });
    report(source, [...loopProblems, ...problems]);
  }

  function fail({ source, mayBeSlow }: Running<Shader>, failure: 'context' | 'slowFrames'): void {
    failures.set(source, failure);
    if (failure === 'slowFrames' && mayBeSlow) return;
    run(null);
    report(source, [problem('hold', failure)]);
  }

  /** A slider can make a loop endless too. The shader then keeps its last good values. */
  function retune(current: Running<Shader>): void {
    const loopProblems = tuneAndCheck(current.shader, current.source, current.isForced);
    if (loopProblems.some(isBlocking)) current.shader.tune(current.goodValues);
    else current.goodValues = values;
    host.show(current.shader);
    const { source, problems } = state.value;
    const ofText = problems.filter(({ kind }) => kind === 'compiler' || kind === 'unfed');
    report(source, source === current.source ? [...loopProblems, ...ofText] : problems);
  }

  return {
    state,
    load,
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
      if (drawnMs === null && shader.hasLoops) host.afterFrame(logAsHung(source, isForced));
      current.drawnMs = (drawnMs ?? 0) + Math.min(frameMs, maxFrameMs);
      // Slow frames may be the other layer's fault, or the machine's, so the shader is timed alone.
      const isSlow = current.countFrame(frameMs) && !failures.isExempt(source) && host.timeDraw() > maxFrameMs;
      if (isSlow) fail(current, 'slowFrames');
    },
    contextLost() {
      if (!running || failures.isExempt(running.source)) return;
      if (running.hasLostContext || (running.drawnMs ?? 0) < STABLE_MS) fail(running, 'context');
      else running.hasLostContext = true;
    },
    contextRestored: () => retry?.(),
  };
}

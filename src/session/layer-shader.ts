import { type ReadonlySignal, signal } from '@preact/signals';
import { listenTo, stopAll } from '../input/listen.ts';
import { type Compiled, compileShader, layerOf } from '../render/programs/compile.ts';
import { timeDraws } from '../render/programs/cost.ts';
import { waitForGpu } from '../render/wait-for-gpu.ts';
import type { Layer } from '../shader/prepare.ts';
import { type Problem, problem } from '../shader/problems.ts';
import type { Values } from '../shader/values.ts';
import { isPresetText } from '../storage/looks/presets.ts';
import { setVerdict, verdictOn } from '../storage/looks/shader-failures.ts';
import { savedVerdicts } from '../storage/looks/stores.ts';
import type { Services } from './services.ts';

/** Frames must be slow for this many in a row, and for this long, before a shader is suspected. */
const CRAWL_FRAMES = 3;
const CRAWL_SPELL_MS = 2500;
/** A shader that has drawn for this long is forgiven one lost context: drivers lose them for other reasons too. */
const PROVEN_MS = 5000;
/** Another tab may be in the middle of trying the same shader. */
const OTHER_TAB_MS = 1000;

export interface SlotState {
  /** The last good shader. Null while the layer has its default. */
  drawing: Compiled | null;
  /** The text that `problems` are about. */
  source: string | null;
  problems: readonly Problem[];
}

/** One layer of the stage, given over to shaders that cannot be trusted. */
export interface Slot {
  readonly state: ReadonlySignal<SlotState>;
  /** Of several loads under way, only the last counts. Null goes back to the default. */
  load(source: string | null, isInsisted?: boolean): Promise<void>;
  tune(values: Values): void;
  stop(): void;
}

interface Running {
  compiled: Compiled;
  source: string;
  /** The last that passed vetting. */
  values: Values;
  isInsisted: boolean;
  /** The author has asked for it in this visit, and is left to watch it crawl. */
  mayCrawl: boolean;
  isTried: boolean;
  drawnMs: number;
  losses: number;
}

/** Start it before whatever draws. A shader whose frames take more than `crawlMs` is stopped. */
export function startSlot({ stage, frames }: Services, layer: Layer, crawlMs: number): Slot {
  const verdicts = savedVerdicts();
  const target = layerOf(stage, layer);
  const state = signal<SlotState>({ drawing: null, source: null, problems: [] });
  const pace = { lastMs: Number.NaN, slowFrames: 0, slowMs: 0 };
  let running: Running | null = null;
  let values: Values = {};
  let tuned = values;
  let ticket = 0;
  /** A load that a lost context cut short. */
  let unfinished: (() => void) | null = null;

  function run(next: Running | null): void {
    const last = running;
    running = next;
    // Another page's slot may have taken the layer already.
    if (next || target.mesh.shader === last?.compiled.material.shader) target.use(next?.compiled.material ?? null);
    last?.compiled.dispose();
    pace.slowFrames = pace.slowMs = 0;
  }

  function report(source: string | null, problems: readonly Problem[]): void {
    state.value = { drawing: running?.compiled ?? null, source, problems };
  }

  /** Until the returned function is called, storage says that the shader has hung the tab. */
  function beginTrial(source: string, isInsisted: boolean): () => void {
    if (isPresetText(source)) return () => {};
    setVerdict(verdicts, source, 'hung');
    return () =>
      setVerdict(verdicts, source, stage.gl.isContextLost() ? 'context' : isInsisted ? 'insisted' : undefined);
  }

  function vet(compiled: Compiled, source: string, isInsisted: boolean): Problem | null {
    compiled.tune(values);
    tuned = values;
    if (!compiled.hasLoops) return null;
    const endTrial = beginTrial(source, isInsisted);
    const objection = compiled.vet(isInsisted);
    endTrial();
    return stage.gl.isContextLost() ? problem('hold', 'context') : objection;
  }

  async function load(source: string | null, insists = false): Promise<void> {
    const mine = ++ticket;
    unfinished = null;
    if (source === null) {
      run(null);
      return report(null, []);
    }
    if (!insists && verdictOn(verdicts, source) === 'hung') await new Promise((done) => setTimeout(done, OTHER_TAB_MS));
    const verdict = insists ? 'insisted' : verdictOn(verdicts, source);
    if (mine !== ticket) return;
    if (verdict && verdict !== 'insisted') return report(source, [problem('hold', verdict)]);
    if (insists) setVerdict(verdicts, source, undefined);

    const { compiled, problems } = await compileShader(stage, layer, source);
    if (mine !== ticket) return compiled?.dispose();
    if (!compiled && stage.gl.isContextLost()) unfinished = () => load(source, insists);
    const isInsisted = verdict === 'insisted';
    const objection = compiled && vet(compiled, source, isInsisted);
    if (objection && objection.severity !== 'warning') compiled?.dispose();
    else if (compiled) {
      const isTried = !compiled.hasLoops;
      run({ compiled, source, values, isInsisted, mayCrawl: insists, isTried, drawnMs: 0, losses: 0 });
    }
    report(source, objection ? [objection, ...problems] : problems);
  }

  function condemn({ source, mayCrawl }: Running, verdict: 'context' | 'crawled'): void {
    setVerdict(verdicts, source, verdict);
    if (verdict === 'crawled' && mayCrawl) return;
    run(null);
    report(source, [problem('hold', verdict)]);
  }

  /** A slider can make a loop endless too. The shader then keeps its last good values. */
  function retune(current: Running): void {
    const { compiled, source, isInsisted } = current;
    const objection = vet(compiled, source, isInsisted);
    const isRefused = objection !== null && objection.severity !== 'warning';
    if (isRefused) compiled.tune(current.values);
    else current.values = values;
    target.use(compiled.material);
    const { source: reported, problems } = state.value;
    const lasting = problems.filter(({ kind }) => kind === 'compiler' || kind === 'unfed');
    report(reported, reported !== source ? problems : objection ? [objection, ...lasting] : lasting);
  }

  function watchPace(current: Running, elapsedMs: number): void {
    current.drawnMs += Math.min(elapsedMs, crawlMs);
    pace.slowFrames = elapsedMs > crawlMs ? pace.slowFrames + 1 : 0;
    pace.slowMs = elapsedMs > crawlMs ? pace.slowMs + elapsedMs : 0;
    if (pace.slowFrames < CRAWL_FRAMES || pace.slowMs < CRAWL_SPELL_MS) return;
    pace.slowFrames = pace.slowMs = 0;
    // Slow frames may be the other layer's fault, or the machine's.
    const isGuilty =
      !isPresetText(current.source) && timeDraws(stage, layer, current.compiled.material.shader, 1) > crawlMs;
    if (isGuilty) condemn(current, 'crawled');
  }

  function frame(nowMs: number): void {
    const elapsedMs = nowMs - pace.lastMs || 0;
    pace.lastMs = nowMs;
    if (!running || stage.gl.isContextLost()) return;
    if (target.mesh.shader !== running.compiled.material.shader) target.use(running.compiled.material);
    if (tuned !== values) retune(running);
    if (!running.isTried) {
      running.isTried = true;
      const endTrial = beginTrial(running.source, running.isInsisted);
      setTimeout(() => {
        waitForGpu(stage.gl);
        endTrial();
      });
    }
    watchPace(running, elapsedMs);
  }

  return {
    state,
    load,
    tune(next) {
      values = next;
    },
    stop: stopAll(
      frames.add(frame),
      listenTo(stage.canvas, {
        webglcontextlost() {
          if (!running || document.hidden || isPresetText(running.source)) return;
          if (running.losses++ > 0 || running.drawnMs < PROVEN_MS) condemn(running, 'context');
        },
        webglcontextrestored: () => unfinished?.(),
      }),
      () => {
        ticket++;
        run(null);
      },
    ),
  };
}

import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { layerShadersOf, type ShaderLoader } from '../../render/layer-shader.ts';
import type { Services } from '../../session/services.ts';
import type { Layer } from '../../shader/layers.ts';
import { MAX_SOURCE_CHARS } from '../../shader/plain-glsl.ts';
import type { Tunable } from '../../shader/pragmas.ts';
import { widgetsOf } from '../../shader/prepare.ts';
import { isBlocking, mayPassRetuned } from '../../shader/problems.ts';
import { PASS_NAMES } from '../../shader/sections.ts';
import { DEFAULT_PRESETS, type Look } from '../../storage/looks/look.ts';
import { plainPreset, textOf } from '../../storage/looks/presets.ts';
import { createFailureLog } from '../../storage/looks/shader-failures.ts';
import { savedDrafts, savedFailures } from '../../storage/looks/stores.ts';
import { createOpenDraft, type OpenDraft } from './open-draft.ts';
import { type PassTabs, startPassTabs } from './passes/pass-tabs.ts';

/** Edits closer than this come from a held key, and only the last of them is compiled. */
const DEBOUNCE_MS = 45;
/** Any other edit waits only for the editor to show it. */
const PAINT_MS = 10;
const SAVE_TUNING_MS = 300;
/** The lab allows far slower frames than a game can. */
const MAX_FRAME_MS = 1000;

/** One layer of the lab: each edit of its open draft is saved, then compiled. */
export interface LayerEditor extends OpenDraft {
  readonly layer: Layer;
  readonly shader: ShaderLoader;
  /** A block shader has only the one tab. */
  readonly passes: PassTabs;
  /** Those of the open text, whether or not it runs: one of them may be what holds it back. */
  readonly widgets: ReadonlySignal<readonly Tunable[]>;
  /** The share of the canvas's width and height that a backdrop or a screen is shaded on. */
  readonly scale: Signal<number>;
  /** What the problems are about. Null until the first text is compiled. */
  compiledText(): string | null;
  /** What a channel of the pass in view holds now. It waits for the GPU. */
  thumbnail(channel: number, sidePx: number): ImageData | null;
  /** Whether the picture is behind the text. */
  isCompiling(): boolean;
  /** Runs the text now, whatever holds it back. */
  runAnyway(): void;
  /** Whether the text, as it stands now, compiles and is not held. */
  runs(): Promise<boolean>;
  stop(): void;
}

export function startLayerEditor({ stage, frames }: Services, layer: Layer, chosen: Look): LayerEditor {
  // The history's state is this tab's own, so a reload opens its draft, and not another tab's.
  const openDraft = createOpenDraft(savedDrafts(), layer, history.state?.[layer], chosen[layer]);
  const owner = layerShadersOf(stage)[layer];
  const shader = owner.open(frames, createFailureLog(savedFailures()), MAX_FRAME_MS);
  const passes = startPassTabs(openDraft, layer !== 'block');
  const widgets = signal<readonly Tunable[]>([]);
  const scale = signal(1);
  /** The default screen is none at all, and must cost nothing. */
  const noShader = (): string | null =>
    layer === 'screen' ? textOf(layer, plainPreset(DEFAULT_PRESETS.screen)) : null;
  let seen = { text: '', openCount: -1, values: {} };
  let editedAtMs = -Infinity;
  let compileTimer = 0;
  let saveTimer = 0;
  let loads = 0;
  let lastLoad = Promise.resolve();

  function compile(load = shader.edit): void {
    clearTimeout(compileTimer);
    compileTimer = 0;
    // First, in case it is this shader that ends the tab.
    openDraft.save();
    widgets.value = widgetsOf(seen.text.slice(0, MAX_SOURCE_CHARS));
    loads++;
    lastLoad = (seen.text === noShader() ? shader.load(null) : load(seen.text)).finally(() => loads--);
  }

  function follow(): void {
    const { id, values, openCount } = openDraft.draft.value;
    const last = seen;
    seen = { text: openDraft.text.value, openCount, values };
    shader.tune(values);
    if (history.state?.[layer] !== id) history.replaceState({ ...history.state, [layer]: id }, '');
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(openDraft.save, SAVE_TUNING_MS);
    const mayRunNow = values !== last.values && shader.state.value.problems.some(mayPassRetuned);
    if (seen.openCount !== last.openCount) {
      compile(shader.load);
    } else if (seen.text !== last.text || mayRunNow) {
      clearTimeout(compileTimer);
      const isRepeating = performance.now() - editedAtMs < DEBOUNCE_MS;
      editedAtMs = performance.now();
      compileTimer = window.setTimeout(() => compile(), isRepeating ? DEBOUNCE_MS : PAINT_MS);
    }
  }

  const stopFollowing = stopAll(
    passes.stop,
    onChange(scale, owner.setScale),
    () => scale.value < 1 && owner.setScale(1),
    onChange(openDraft.draft, follow),
    onChange(openDraft.text, follow),
  );
  follow();
  return {
    ...openDraft,
    layer,
    shader,
    passes,
    widgets,
    scale,
    compiledText: () => shader.state.value.source ?? noShader(),
    thumbnail(channel, sidePx) {
      const { name } = passes.active.peek();
      const pass = PASS_NAMES.find((one) => one === name);
      return pass ? owner.thumbnail(pass, channel, sidePx) : null;
    },
    isCompiling: () => compileTimer !== 0 || loads > 0,
    runAnyway: () => compile((text) => shader.load(text, true)),
    async runs() {
      if (compileTimer !== 0) compile();
      await lastLoad;
      return !shader.state.value.problems.some(isBlocking);
    },
    stop: stopAll(stopFollowing, listenTo(window, { pagehide: openDraft.save }), openDraft.save, shader.stop, () => {
      clearTimeout(compileTimer);
      clearTimeout(saveTimer);
    }),
  };
}

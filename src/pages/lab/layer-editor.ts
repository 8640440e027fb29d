import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { layerShadersOf, type ShaderLoader } from '../../render/layer-shader.ts';
import type { Services } from '../../session/services.ts';
import type { Layer } from '../../shader/prepare.ts';
import { isBlocking } from '../../shader/problems.ts';
import type { Look } from '../../storage/looks/look.ts';
import { presetFiles, textOf } from '../../storage/looks/presets.ts';
import { createFailureLog } from '../../storage/looks/shader-failures.ts';
import { savedDrafts, savedFailures } from '../../storage/looks/stores.ts';
import { createDesk, type Desk } from './open-draft.ts';

/** Edits closer than this come from a held key, and only the last of them is compiled. */
const DEBOUNCE_MS = 45;
/** Any other edit waits only for the editor to show it. */
const ECHO_MS = 10;
const SAVE_TUNING_MS = 300;
/** The lab puts up with far slower frames than a game can. */
const MAX_FRAME_MS = 1000;

/** One layer of the lab: what is typed at its desk is saved, then compiled into its shader. */
export interface Workshop extends Desk {
  readonly layer: Layer;
  readonly shader: ShaderLoader;
  /** Whether the picture is behind the text. */
  isCompiling(): boolean;
  /** Runs the text now, whatever holds it back. */
  insist(): void;
  /** Whether the text, as it stands now, compiles and is let run. */
  runs(): Promise<boolean>;
  stop(): void;
}

export function startWorkshop({ stage, frames }: Services, layer: Layer, chosen: Look): Workshop {
  // The history's state is this tab's own, so a reload opens its draft, and not another tab's.
  const desk = createDesk(savedDrafts(), layer, history.state?.[layer], chosen[layer]);
  const shader = layerShadersOf(stage)[layer].open(frames, createFailureLog(savedFailures()), MAX_FRAME_MS);
  let seen = { text: '', opening: -1 };
  let editedAtMs = -Infinity;
  let compileTimer = 0;
  let saveTimer = 0;
  let loads = 0;
  let lastLoad = Promise.resolve();

  function compile(isInsisted: boolean): void {
    clearTimeout(compileTimer);
    compileTimer = 0;
    // First, in case it is this shader that ends the tab.
    desk.save();
    loads++;
    lastLoad = shader.load(seen.text, isInsisted).finally(() => loads--);
  }

  function follow(): void {
    const sheet = desk.sheet.value;
    const last = seen;
    seen = { text: textOf(layer, sheet), opening: sheet.opening };
    shader.tune(sheet.values);
    if (history.state?.[layer] !== sheet.id) history.replaceState({ ...history.state, [layer]: sheet.id }, '');
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(desk.save, SAVE_TUNING_MS);
    if (seen.opening !== last.opening) {
      compile(false);
    } else if (seen.text !== last.text) {
      clearTimeout(compileTimer);
      const isRepeating = performance.now() - editedAtMs < DEBOUNCE_MS;
      editedAtMs = performance.now();
      compileTimer = window.setTimeout(() => compile(false), isRepeating ? DEBOUNCE_MS : ECHO_MS);
    }
  }

  const stopFollowing = stopAll(onChange(desk.sheet, follow), onChange(presetFiles, follow));
  follow();
  return {
    ...desk,
    layer,
    shader,
    isCompiling: () => compileTimer !== 0 || loads > 0,
    insist: () => compile(true),
    async runs() {
      if (compileTimer !== 0) compile(false);
      await lastLoad;
      return !shader.state.value.problems.some(isBlocking);
    },
    stop: stopAll(stopFollowing, listenTo(window, { pagehide: desk.save }), desk.save, shader.stop, () => {
      clearTimeout(compileTimer);
      clearTimeout(saveTimer);
    }),
  };
}

import type { ReadonlySignal } from '@preact/signals';
import { onChange, stopAll } from '../input/listen.ts';
import { setPictureSource } from '../render/channels/pictures.ts';
import { layerShadersOf } from '../render/layer-shader.ts';
import type { Services } from '../session/services.ts';
import { LAYERS, type Layer } from '../shader/layers.ts';
import { isBlocking, mayPassRetuned, type Problem } from '../shader/problems.ts';
import { isDefault, type Look, type Shading } from '../storage/looks/look.ts';
import { loadPicture } from '../storage/looks/pictures.ts';
import { pathOfPreset, presetFiles, textOf } from '../storage/looks/presets.ts';
import { createFailureLog } from '../storage/looks/shader-failures.ts';
import { savedFailures } from '../storage/looks/stores.ts';
import { shadersText } from '../text/shaders.ts';
import { notify } from '../ui/notices.tsx';
import { placeOfProblem, textOfFileProblem, textOfProblem } from '../ui/shader-problem-text.ts';

/** Under four frames a second, nobody can play. */
const MAX_FRAME_MS = 250;

export interface AppliedLook {
  /** Settles once the look is on the stage, or has failed. */
  ready: Promise<unknown>;
  stop(): void;
}

function explain(layer: Layer, { preset, source }: Shading, problem: Problem): string {
  const { fallenBack, kept } = shadersText.value;
  // Only under `npm start` is a preset a file that its user edits.
  if (source === null && import.meta.hot) return textOfFileProblem(pathOfPreset(layer, preset), layer, problem);
  if (source === null) return `${fallenBack[layer]} ${textOfProblem(layer, problem)}`;
  return `${fallenBack[layer]} ${kept} ${placeOfProblem(problem)}${textOfProblem(layer, problem)}`;
}

function applyLayer({ stage, frames }: Services, chosen: ReadonlySignal<Look>, layer: Layer): AppliedLook {
  const shader = layerShadersOf(stage)[layer].open(frames, createFailureLog(savedFailures()), MAX_FRAME_MS);
  let loaded: string | null | undefined;
  let dismiss = (): void => {};

  async function follow(): Promise<void> {
    const shading = chosen.value[layer];
    // Under `npm start`, the default's file may have changed since the stage compiled it.
    const source = isDefault(chosen.value, layer) && !import.meta.hot ? null : textOf(layer, shading);
    shader.tune(shading.values);
    // Other values may let a held shader run.
    if (source === loaded && !shader.state.value.problems.some(mayPassRetuned)) return;
    loaded = source;
    // A file that is being edited keeps its last good picture. A look that fails gives way to the default.
    if (shading.source !== null) shader.load(null);
    await shader.load(source);
  }

  const stopNotifying = onChange(shader.state, ({ source, problems }) => {
    dismiss();
    const problem = problems.find(isBlocking);
    if (!problem) return;
    const runAnyway = { label: () => shadersText.value.runAnyway, run: () => shader.load(source, true) };
    const action = problem.severity === 'hold' ? runAnyway : undefined;
    const shading = chosen.value[layer];
    dismiss = notify({ text: () => explain(layer, shading, problem), action });
  });
  return {
    ready: follow(),
    stop: stopAll(stopNotifying, onChange(chosen, follow), onChange(presetFiles, follow), shader.stop, () => dismiss()),
  };
}

/** Keeps the chosen look on the stage. Start it before whatever draws. */
export function applyLook(services: Services, chosen: ReadonlySignal<Look>): AppliedLook {
  setPictureSource(services.stage, loadPicture);
  const layers = LAYERS.map((layer) => applyLayer(services, chosen, layer));
  return { ready: Promise.all(layers.map(({ ready }) => ready)), stop: stopAll(...layers.map(({ stop }) => stop)) };
}

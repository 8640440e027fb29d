import type { ReadonlySignal } from '@preact/signals';
import { onChange, stopAll } from '../input/listen.ts';
import { layerShadersOf } from '../render/layer-shader.ts';
import type { Services } from '../session/services.ts';
import { LAYERS, type Layer } from '../shader/prepare.ts';
import { isBlocking, type Problem } from '../shader/problems.ts';
import { isDefault, type Look, type Shading } from '../storage/looks/look.ts';
import { pathOfPreset, presetFiles, textOf } from '../storage/looks/presets.ts';
import { createFailureLog } from '../storage/looks/shader-failures.ts';
import { savedFailures } from '../storage/looks/stores.ts';
import { shadersText } from '../text/shaders.ts';
import { notify } from '../ui/notices.tsx';
import { textOfFileProblem, textOfProblem } from '../ui/shader-problem-text.ts';

/** Under four frames a second, nobody can play. */
const MAX_FRAME_MS = 250;

export interface Worn {
  /** Settles once the look is on the stage, or has been turned down. */
  ready: Promise<unknown>;
  stop(): void;
}

function explain(layer: Layer, { preset, source }: Shading, problem: Problem): string {
  if (source === null) return textOfFileProblem(pathOfPreset(layer, preset), layer, problem);
  const { fallenBack, kept, atLine } = shadersText.value;
  return `${fallenBack[layer]} ${kept} ${problem.line ? atLine(problem.line) : ''}${textOfProblem(layer, problem)}`;
}

function wearLayer({ stage, frames }: Services, chosen: ReadonlySignal<Look>, layer: Layer): Worn {
  const shader = layerShadersOf(stage)[layer].open(frames, createFailureLog(savedFailures()), MAX_FRAME_MS);
  let worn: string | null | undefined;
  let dismiss = (): void => {};

  async function follow(): Promise<void> {
    const shading = chosen.value[layer];
    // Under `npm start`, the default's file may have changed since the stage compiled it.
    const source = isDefault(chosen.value, layer) && !import.meta.hot ? null : textOf(layer, shading);
    shader.tune(shading.values);
    if (source === worn) return;
    worn = source;
    // A file that is being edited keeps its last good picture. A look that fails gives way to the default.
    if (shading.source !== null) shader.load(null);
    await shader.load(source);
  }

  const stopWatching = onChange(shader.state, ({ source, problems }) => {
    dismiss();
    const problem = problems.find(isBlocking);
    if (!problem) return;
    const action =
      problem.severity === 'hold'
        ? { label: () => shadersText.value.runAnyway, run: () => shader.load(source, true) }
        : undefined;
    const shading = chosen.value[layer];
    dismiss = notify({ text: () => explain(layer, shading, problem), action });
  });
  return {
    ready: follow(),
    stop: stopAll(stopWatching, onChange(chosen, follow), onChange(presetFiles, follow), shader.stop, () => dismiss()),
  };
}

/** Keeps the stage in the chosen look. Start it before whatever draws. */
export function wearLook(services: Services, chosen: ReadonlySignal<Look>): Worn {
  const layers = LAYERS.map((layer) => wearLayer(services, chosen, layer));
  return { ready: Promise.all(layers.map(({ ready }) => ready)), stop: stopAll(...layers.map(({ stop }) => stop)) };
}

import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Compiled, compileShader, layerOf } from '../../render/programs/compile.ts';
import type { Stage } from '../../render/stage.ts';
import type { Layer } from '../../shader/prepare.ts';
import { plainPreset, textOf } from '../../storage/looks/presets.ts';

interface Rival {
  layer: Layer;
  preset: string;
  compiled: Compiled;
}

/** Shows a preset in the right part of the picture. */
export interface Split {
  readonly rival: ReadonlySignal<Rival | null>;
  /** Where the preset's part begins, from 0 at the left to 1. */
  readonly share: Signal<number>;
  /** Null ends the comparison. */
  compare(layer: Layer, preset: string | null): Promise<void>;
  /** Call after the frame is drawn, with the same time. */
  draw(nowMs: number): void;
}

export function createSplit(stage: Stage): Split {
  const rival = signal<Rival | null>(null);
  const share = signal(0.5);
  let ticket = 0;
  return {
    rival,
    share,
    async compare(layer, preset) {
      const mine = ++ticket;
      const compiled = preset ? (await compileShader(stage, layer, textOf(layer, plainPreset(preset)))).compiled : null;
      if (mine !== ticket) return compiled?.dispose();
      rival.value?.compiled.dispose();
      rival.value = compiled && preset ? { layer, preset, compiled } : null;
    },
    draw(nowMs) {
      const shown = rival.value;
      if (!shown) return;
      const { gl, canvas } = stage;
      const { mesh } = layerOf(stage, shown.layer);
      const own = mesh.shader;
      const leftPx = Math.round(canvas.width * share.value);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(leftPx, 0, canvas.width - leftPx, canvas.height);
      mesh.shader = shown.compiled.material.shader;
      stage.draw(nowMs);
      mesh.shader = own;
      gl.disable(gl.SCISSOR_TEST);
    },
  };
}

import type { Layer } from '../shader/layers.ts';
import type { Substitute } from './pass.ts';
import { createScreenPass } from './passes/screen.ts';
import { continueSteps, type Pipeline, type PipelinePass, stepPipeline } from './pipeline.ts';
import type { Compiled } from './programs/compiled.ts';
import type { Stage } from './stage.ts';
import { bindCanvas } from './target.ts';
import { copyUniforms, createStageUniforms, scaleUniforms } from './uniforms.ts';

/** How a compiled shader gets onto one layer's pass. Null is always the layer's default. */
export interface LayerOutput {
  use(shader: Compiled | null): void;
  /** Draws it on every pixel of the layer, whatever is kept or baked, over the canvas. */
  drawLive(shader: Compiled | null, mustBlend: boolean): void;
  /** Stands in for the pass in one frame. Null ends the comparison. */
  substitute(shader: Compiled | null): Substitute | null;
  setScale(scale: number): void;
  scale(): number;
}

function blockOutput({ blocks, renderer }: Stage): LayerOutput {
  const materialOf = (shader: Compiled | null) => shader?.material ?? blocks.defaultMaterial;
  return {
    use: (shader) => blocks.use(materialOf(shader)),
    drawLive(shader) {
      bindCanvas(renderer);
      blocks.drawLive(materialOf(shader).shader);
    },
    substitute: (shader) => shader && { pass: blocks, draw: () => blocks.drawLive(materialOf(shader).shader) },
    setScale() {},
    scale: () => 1,
  };
}

function pipelineOutput({ renderer, gl, uniforms, passes }: Stage, pass: PipelinePass): LayerOutput {
  const present = createStageUniforms();
  const step = (pipeline: Pipeline): void =>
    stepPipeline(pipeline, uniforms, pass.inputs.length > 0 ? passes.texture('scene') : null);
  let used: Pipeline | null = null;
  return {
    setScale: pass.setScale,
    scale: pass.scale,
    use(shader) {
      const pipeline = shader?.pipeline ?? null;
      if (used && pipeline) continueSteps(used, pipeline);
      used = pipeline;
      pass.use(pipeline);
    },
    drawLive(shader, mustBlend) {
      const pipeline = shader?.pipeline ?? pass.defaultPipeline;
      if (!pipeline) return;
      copyUniforms(uniforms, present);
      scaleUniforms(uniforms, pass.scale());
      step(pipeline);
      bindCanvas(renderer);
      gl.viewport(0, 0, uniforms.uniforms.iResolution[0], uniforms.uniforms.iResolution[1]);
      pipeline.draw(mustBlend);
      copyUniforms(present, uniforms);
    },
    substitute(shader) {
      const pipeline = shader?.pipeline;
      return pipeline ? { pass, step: () => step(pipeline), draw: () => pipeline.draw(false) } : null;
    },
  };
}

export function createLayerOutput(stage: Stage, layer: Layer): LayerOutput {
  if (layer === 'block') return blockOutput(stage);
  if (layer === 'backdrop') return pipelineOutput(stage, stage.backdrop);
  const screen = createScreenPass(stage);
  const output = pipelineOutput(stage, screen);
  return {
    ...output,
    substitute(shader) {
      screen.keepScene(shader !== null);
      return shader && (output.substitute(shader) ?? { pass: screen, draw: screen.drawScene });
    },
  };
}

import copyFragment from '../../../shaders/stage/copy.frag?raw';
import copyVertex from '../../../shaders/stage/copy.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import { addDamage } from '../damage.ts';
import { isMoving, type Pipeline, type PipelinePass, stepPipeline } from '../pipeline.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { createQuads, OPAQUE } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { createTarget } from '../target.ts';
import { copyUniforms, createStageUniforms, scaleUniforms } from '../uniforms.ts';

/** Draws the finished picture through a pipeline. It is in the stage's list only while it has one, or `isKept`. */
export interface ScreenPass extends PipelinePass {
  /** Keeps the scene in a texture with no pipeline too, for another that is compared with it. */
  keepScene(isKept: boolean): void;
  /** Draws the scene as it is. */
  drawScene(): void;
}

export function createScreenPass({ renderer, uniforms, passes, invalidate }: Stage): ScreenPass {
  const quad = createQuads(renderer);
  const present = createStageUniforms();
  const scaled = createTarget(renderer);
  const copyProgram = assembleProgram(copyVertex, copyFragment);
  const copyScaled = createShader(copyProgram, { picture: scaled.texture });
  let copyScene: ReturnType<typeof createShader> | undefined;
  let pipeline: Pipeline | null = null;
  let scale = 1;
  let keepsScene = false;
  let isNew = true;

  function enlist(): void {
    const others = passes.list.filter((other) => other !== pass);
    const list = pipeline || keepsScene ? [...others, pass] : others;
    if (list.length !== passes.list.length) passes.set(list);
    isNew = true;
  }

  const pass: ScreenPass = {
    name: 'screen',
    inputs: ['scene'],
    output: 'screen',
    defaultPipeline: null,
    use(wanted) {
      pipeline = wanted;
      enlist();
    },
    keepScene(isKept) {
      keepsScene = isKept;
      enlist();
    },
    setScale(wanted) {
      scale = wanted;
      invalidate();
    },
    scale: () => scale,
    update(_nowMs, damage) {
      const isRetuned = pipeline?.isRetuned();
      const hasChanged = (pipeline && isMoving(pipeline, uniforms)) || isRetuned || isNew;
      isNew = false;
      // Any damage has all of the screen drawn, and the scene under it has not changed.
      if (hasChanged && damage.left >= damage.right) addDamage(damage, 0, 0, 1, 1);
    },
    step() {
      if (!pipeline) return;
      if (scale === 1) return stepPipeline(pipeline, uniforms, passes.texture('scene'));
      copyUniforms(uniforms, present);
      scaleUniforms(uniforms, scale);
      stepPipeline(pipeline, uniforms, passes.texture('scene'));
      scaled.resize(uniforms.uniforms.iResolution[0], uniforms.uniforms.iResolution[1]);
      scaled.bind();
      pipeline.draw(false);
      copyUniforms(present, uniforms);
    },
    draw() {
      if (!pipeline) pass.drawScene();
      else if (scale === 1) pipeline.draw(false);
      else quad.draw(copyScaled, OPAQUE);
    },
    drawScene() {
      copyScene ??= createShader(copyProgram, { picture: passes.texture('scene') });
      quad.draw(copyScene, OPAQUE);
    },
    dispose() {
      for (const shader of [copyScaled, copyScene]) if (shader) freeShader(renderer, shader);
      quad.dispose();
      scaled.dispose();
    },
  };
  return pass;
}

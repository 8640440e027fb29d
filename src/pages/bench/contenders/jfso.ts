import { standardShader } from '../../../render/standard-shader.ts';
import { setShaderTime } from '../../../render/uniforms.ts';
import type { CanvasSize } from '../plan.ts';
import { STEP_MS } from '../scenes/scene.ts';
import { type BlockShader, openStage } from './block-shader.ts';
import { granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** The game's own stage, without its scenery. */
export async function openJfso({ source }: BlockShader, size: CanvasSize, bakes = true): Promise<Contender> {
  const { stage, drawing, dispose } = await openStage(source, size);
  stage.setScenery('none');
  if (source !== null) granted(drawing);
  if (!bakes) {
    const material = source === null ? stage.blocks.compile(standardShader()) : granted(drawing).material;
    stage.blocks.use({ ...material, pragmas: { ...material.pragmas, settlesInSeconds: null } });
  }
  return {
    context: stage.gl,
    show({ boards, places, clock }) {
      stage.blocks.show(boards, places);
      return {
        draw() {
          setShaderTime(stage.uniforms, clock.timeMs / 1000, STEP_MS / 1000);
          stage.draw(clock.timeMs);
          return true;
        },
        stop: () => stage.blocks.show([], []),
      };
    },
    dispose,
  };
}

import { setShaderTime } from '../../../render/uniforms.ts';
import { STEP_MS } from '../scenes/scene.ts';
import { type BlockShader, openStage } from './block-shader.ts';
import { granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** The game's own stage, without its scenery. */
export async function openJfso({ source }: BlockShader): Promise<Contender> {
  const { stage, drawing, dispose } = await openStage(source);
  stage.setScenery('none');
  if (source !== null) granted(drawing);
  return {
    context: stage.gl,
    show({ boards, places, clock }) {
      stage.blocks.show(boards, places);
      return {
        draw() {
          setShaderTime(stage.uniforms, clock.timeMs / 1000, STEP_MS / 1000);
          stage.draw(clock.timeMs);
        },
        stop: () => stage.blocks.show([], []),
      };
    },
    dispose,
  };
}

import { createStage } from '../../../render/stage.ts';
import { setShaderTime } from '../../../render/uniforms.ts';
import { HEIGHT_PX, WIDTH_PX } from '../plan.ts';
import { STEP_MS } from '../scenes/scene.ts';
import { type BlockShader, forceShader } from './block-shader.ts';
import { granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** The game's own stage, without its scenery. */
export async function openJfso({ source }: BlockShader): Promise<Contender> {
  const stage = granted(await createStage());
  stage.setScenery('none');
  stage.resize(WIDTH_PX, HEIGHT_PX);
  const loader = await forceShader(stage, source);
  if (source !== null) granted(loader.state.value.drawing);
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
    dispose() {
      loader.stop();
      stage.dispose();
    },
  };
}

import { createStage } from '../../render/stage.ts';
import { HEIGHT_PX, WIDTH_PX } from '../plan.ts';
import { granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** The game's own stage, without its scenery. */
export async function openJfso(shader: string | null): Promise<Contender> {
  const stage = granted(await createStage());
  const material = shader === null ? null : stage.blocks.compile(shader);
  stage.blocks.use(material);
  stage.setScenery('none');
  stage.resize(WIDTH_PX, HEIGHT_PX);
  return {
    context: stage.gl,
    show({ boards, places, clock }) {
      stage.blocks.show(boards, places);
      return { draw: () => stage.draw(clock.timeMs), stop: () => stage.blocks.show([], []) };
    },
    dispose() {
      stage.blocks.use(null);
      material?.dispose();
      stage.dispose();
    },
  };
}

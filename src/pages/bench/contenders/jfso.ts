import { standardShader } from '../../../render/standard-shader.ts';
import { setShaderTime } from '../../../render/uniforms.ts';
import type { CanvasSize } from '../plan.ts';
import { STEP_MS } from '../scenes/scene.ts';
import { type BlockShader, openStage } from './block-shader.ts';
import { granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** The game's own stage, without its scenery. Unless it `bakes`, its shader is compiled without those pragmas. */
export async function openJfso({ source }: BlockShader, size: CanvasSize, bakes = true): Promise<Contender> {
  const { stage, drawing, dispose } = await openStage(source, size);
  stage.backdrop.setRate(null);
  const { glsl, pragmas } = source === null ? standardShader() : granted(drawing?.material ?? null);
  if (!bakes)
    stage.blocks.use(stage.blocks.compile({ glsl, pragmas: { ...pragmas, bake: null, settlesInSeconds: null } }));
  return {
    context: stage.gl,
    show({ boards, places, clock, changes }) {
      // In the other scenes, every contender clears the canvas and draws every block.
      const isWhole = changes !== 'some';
      stage.blocks.show(boards, places);
      return {
        draw() {
          setShaderTime(stage.uniforms, clock.timeMs / 1000, STEP_MS / 1000);
          stage.uniforms.uniforms.iFrame++;
          return stage.draw(clock.timeMs, isWhole);
        },
        stop: () => stage.blocks.show([], []),
      };
    },
    dispose,
  };
}

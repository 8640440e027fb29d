import type { ReadonlySignal } from '@preact/signals';
import { onChange } from '../input/listen.ts';
import type { Services } from '../session/services.ts';
import { LAYERS } from '../shader/layers.ts';
import { isDefault, type Look } from '../storage/looks/look.ts';
import type { AppliedLook } from './apply-look.ts';
import { loadLazily } from './lazy.ts';

/**
 * Returns the function that puts the chosen look on the stage, or takes it off, and resolves once it has.
 * The compiler is fetched only once there is a look to compile.
 */
export function createLookLoader(services: Services, chosen: ReadonlySignal<Look>): (isOn: boolean) => Promise<void> {
  let isWanted = false;
  let applied: AppliedLook | undefined;
  if (import.meta.hot) import('./hot-shader-files.ts').then((hot) => hot.followShaderFiles(services.stage));

  async function setLook(isOn: boolean): Promise<void> {
    isWanted = isOn;
    if (!isOn) {
      applied?.stop();
      applied = undefined;
    } else if (import.meta.hot || LAYERS.some((layer) => !isDefault(chosen.value, layer))) {
      const code = await loadLazily(() => import('./apply-look.ts'));
      if (isWanted) applied ??= code?.applyLook(services, chosen);
      await applied?.ready;
    }
  }

  onChange(chosen, () => setLook(isWanted));
  return setLook;
}

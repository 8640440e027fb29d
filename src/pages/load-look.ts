import type { ReadonlySignal } from '@preact/signals';
import { onChange } from '../input/listen.ts';
import type { Services } from '../session/services.ts';
import { isDefault, type Look } from '../storage/looks/look.ts';
import type { Worn } from './apply-look.ts';
import { loadLazily } from './lazy.ts';

/** Puts the chosen look on the stage, or takes it off. Resolves once the stage is so. */
export type Dress = (isWanted: boolean) => Promise<void>;

/** The code that compiles a look is fetched only once there is one to compile. */
export function createDressing(services: Services, chosen: ReadonlySignal<Look>): Dress {
  let isDressed = false;
  let worn: Worn | undefined;
  if (import.meta.hot) import('./hot-shader-files.ts').then((hot) => hot.followShaderFiles(services.stage));

  async function dress(isWanted: boolean): Promise<void> {
    isDressed = isWanted;
    if (!isWanted) {
      worn?.stop();
      worn = undefined;
    } else if (import.meta.hot || !isDefault(chosen.value, 'block') || !isDefault(chosen.value, 'backdrop')) {
      const code = await loadLazily(() => import('./apply-look.ts'));
      if (isDressed) worn ??= code?.wearLook(services, chosen);
      await worn?.ready;
    }
  }

  onChange(chosen, () => dress(isDressed));
  return dress;
}

import { isDefault, type Look } from '../looks/look.ts';
import type { Worn } from '../looks/wear.ts';
import type { Parts } from '../session/parts.ts';
import type { Observable } from '../storage/observable.ts';
import { loadLazily } from './lazy.ts';

/** Puts the chosen look on the stage, or takes it off. Resolves once the stage is so. */
export type Dress = (isWanted: boolean) => Promise<void>;

/** The code that compiles a look is fetched only once there is one to compile. */
export function createDressing(parts: Parts, chosen: Observable<Look>): Dress {
  let isDressed = false;
  let worn: Worn | undefined;
  if (import.meta.hot) import('../looks/hot-files.ts').then((hot) => hot.followShaderFiles(parts.stage));

  async function dress(isWanted: boolean): Promise<void> {
    isDressed = isWanted;
    if (!isWanted) {
      worn?.stop();
      worn = undefined;
    } else if (import.meta.hot || !isDefault(chosen.get(), 'block') || !isDefault(chosen.get(), 'backdrop')) {
      const code = await loadLazily(() => import('../looks/wear.ts'));
      if (isDressed) worn ??= code?.wearLook(parts, chosen);
      await worn?.ready;
    }
  }

  chosen.subscribe(() => dress(isDressed));
  return dress;
}

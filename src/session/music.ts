import { computed, effect } from '@preact/signals';
import type { World } from '../engine/world.ts';
import type { Services } from './services.ts';

/** Plays music that follows `worlds` whenever `isOn`, which reads signals, is true. Returns the way to stop. */
export function playMusicWhile(services: Services, isOn: () => boolean, worlds: () => readonly World[]): () => void {
  const on = computed(isOn);
  return effect(() => {
    if (!on.value) return;
    // If it cannot be fetched, the game goes on without it.
    const started = import('./start-music.ts').then(({ startMusicOf }) => startMusicOf(services, worlds), console.warn);
    return () => void started.then((stop) => stop?.());
  });
}

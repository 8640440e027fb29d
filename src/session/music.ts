import { computed, effect } from '@preact/signals';
import type { World } from '../engine/world.ts';
import type { Services } from './services.ts';

/** Plays music that follows `worlds` whenever `isOn`, which reads signals, is true. Returns the way to stop. */
export function playMusicWhile(services: Services, isOn: () => boolean, worlds: () => readonly World[]): () => void {
  const on = computed(isOn);
  let started: Promise<(() => void) | undefined> | null = null;
  let isWanted = false;

  function stopUnlessWanted(): void {
    if (isWanted) return;
    started?.then((stop) => stop?.());
    started = null;
  }

  return effect(() => {
    if (!on.value) return;
    isWanted = true;
    // If it cannot be fetched, the game goes on without it.
    started ??= import('./start-music.ts').then(
      ({ startMusicOf }) => startMusicOf(services, worlds),
      (error) => void console.warn(error),
    );
    return () => {
      isWanted = false;
      // An undo or a new deal pauses and goes on in one task, and the music should not start its bar again.
      queueMicrotask(stopUnlessWanted);
    };
  });
}

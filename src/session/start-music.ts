import { intensityOf } from '../audio/music/intensity.ts';
import { startMusic } from '../audio/music/player.ts';
import type { World } from '../engine/world.ts';
import { musicVolumeOf } from '../storage/settings.ts';
import type { Services } from './services.ts';

export function startMusicOf({ sound, settings }: Services, worlds: () => readonly World[]): () => void {
  const volume = (): number => (settings.value.muted ? 0 : musicVolumeOf(settings.value) / 100);
  return startMusic(sound, volume, () => intensityOf(worlds()));
}

import { signal } from '@preact/signals';
import type { World } from '../engine/world.ts';
import type { Progress } from '../storage/replays/game.ts';

/** A game that the viewer has left for the play page to take over. */
export const gameToPlayOn = signal<(Progress & { world: World }) | null>(null);

import { signal } from '@preact/signals';
import type { World } from '../engine/world.ts';
import type { NotedReplay, Progress } from '../storage/replays/game.ts';

/** A game that the viewer has left for the play page to take over. */
export const gameToPlayOn = signal<(Progress & { world: World }) | null>(null);

/** The last game that could not be stored, so that it can still be watched and exported in this visit. */
export const unstoredGame = signal<{ id: string; read(): NotedReplay } | null>(null);

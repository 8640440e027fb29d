import type { World } from '../engine/world.ts';
import { createVariable } from '../storage/observable.ts';
import type { NotedReplay, Progress } from '../storage/replays/game.ts';

/** A game that the viewer has left for the play page to take over. */
export const gameToPlayOn = createVariable<(Progress & { world: World }) | null>(null);

/** The last game that could not be stored, so that it can still be watched and exported in this visit. */
export const unstoredGame = createVariable<{ id: string; read(): NotedReplay } | null>(null);

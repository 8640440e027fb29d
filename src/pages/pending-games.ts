import { signal } from '@preact/signals';
import type { Round } from '../engine/match/round.ts';
import type { World } from '../engine/world.ts';
import type { Progress } from '../storage/replays/game.ts';

/** A game that the viewer has left for the play page to take over. */
export const gameToPlayOn = signal<(Progress & { world: World }) | null>(null);

/** A match that the viewer has left for the versus page, where a person takes the seat `player`. */
export const matchToTakeOver = signal<{ round: Round; player: number; names: readonly string[] } | null>(null);

/** While the play page offers a race: the text that holds the rival's link, or `''` for the player's best. */
export const raceToOffer = signal<string | null>(null);

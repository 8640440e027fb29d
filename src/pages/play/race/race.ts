import type { GameOptions } from '../../../engine/options.ts';
import { seek } from '../../../engine/replay/timeline.ts';
import { RULE_SETS } from '../../../engine/rules/rule-sets.ts';
import { startWorld } from '../../../engine/start.ts';
import type { World } from '../../../engine/world.ts';
import { randomSeed } from '../../../session/random-seed.ts';
import type { Raced } from '../../../storage/replays/game.ts';
import { raceText } from '../../../text/race.ts';
import { notify } from '../../../ui/notices.tsx';
import type { GameToPlay, Race } from '../played-game.ts';
import { layOutRace } from './layout.ts';
import { type Rival, readRival } from './rival.ts';

/** The rival's seat follows the clock of the player's `world`, so that no pause or stall can part them. */
function raceOf(rival: Rival, samePieces: boolean, { state, rules }: World): Race {
  const cursor = seek(rival.timeline, state.timeMs);
  return {
    rival,
    seat: {
      world: cursor.world,
      // No person presses thousands of keys in one frame, and playing them would stall the player's game.
      playTo: () => cursor.isFarFrom(state.timeMs) || cursor.playTo(state.timeMs),
    },
    layOut: (size, margins) => layOutRace(size, rules, margins),
    again: (own) => startRace(rival, samePieces, own),
  };
}

/** The rival's game, with the handling and the kicks of the player's `own` options. */
export function startRace(rival: Rival, samePieces: boolean, own: GameOptions): GameToPlay {
  const { handling, initialActions } = own;
  const kicks = RULE_SETS[rival.options.rules].defaultKicks ?? own.kicks;
  const options = { ...rival.options, handling, initialActions, kicks };
  const world = samePieces ? startWorld(options, rival.revision) : startWorld({ ...options, seed: randomSeed() });
  return { world, raced: { source: rival.source, samePieces }, race: raceOf(rival, samePieces, world) };
}

/** Brings the rival up to a resumed game. If its replay has gone, the game goes on alone. */
export async function resumeRace({ source, samePieces }: Raced, world: World): Promise<Race | undefined> {
  try {
    return raceOf(await readRival(source), samePieces, world);
  } catch {
    notify({ text: () => raceText.value.gone, calm: true });
  }
}

import { type Checkpoint, restoreCheckpoint } from '../checkpoint.ts';
import { advanceAlone, applyAlone, deliverEvents } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import { NO_MARGIN } from '../rules/attack.ts';
import { startWorld } from '../start.ts';
import { cancelSystem } from '../systems/cancel.ts';
import { garbageSystem, receivePacket } from '../systems/garbage.ts';
import { resumeGravity } from '../systems/gravity.ts';
import { endGame } from '../systems/spawn.ts';
import type { World } from '../world.ts';
import type { SeatOptions } from './options.ts';

/*
 * A board of a match is whole without the others: packets leave through `Garbage.outgoing`, and come in through
 * `receivePacket`. So one seat can also run alone, on its own clock, with its packets as entries of its log.
 */

/** In thousandths. */
const MARGIN = { afterMs: 180_000, first: NO_MARGIN, gainASecond: 8 };
/** In hundredths of a row a second. */
const GRAVITY = { afterMs: 120_000, first: 120, gainASecond: 21 };

function valueAt({ afterMs, first, gainASecond }: typeof MARGIN, timeMs: number): number {
  return first + gainASecond * Math.max(0, Math.floor((timeMs - afterMs) / 1000));
}

function withMatchRules(world: World): World {
  const { rules, state } = world;
  world.rules = {
    ...rules,
    gravityUs: () => Math.max(1, Math.round(100_000_000 / valueAt(GRAVITY, state.timeMs))),
    attack: rules.attack && { ...rules.attack, margin: () => valueAt(MARGIN, state.timeMs) },
  };
  world.garbageSystems = [cancelSystem, garbageSystem];
  return world;
}

export function startBoard({ game, handicap }: SeatOptions, revision?: number): World {
  const world = withMatchRules(startWorld(game, revision));
  world.Attack[world.players[0]].percent = handicap;
  // The first piece appeared under the level's gravity.
  resumeGravity(world);
  return world;
}

export function restoreBoard(checkpoint: Checkpoint): World {
  return withMatchRules(restoreCheckpoint(checkpoint));
}

/** As `applyAlone`, and also for the entries that only a match has. */
export function applyToBoard(world: World, entry: LogEntry): void {
  if (entry.type !== 'packet' && entry.type !== 'forfeit') {
    applyAlone(world, entry);
    return;
  }
  advanceAlone(world, entry.time);
  if (world.state.phase !== 'playing') return;
  world.log.push({ ...entry, time: world.state.timeMs });
  if (entry.type === 'forfeit') endGame(world, 'over');
  else if (entry.lines > 0) receivePacket(world, entry.lines);
  deliverEvents(world);
}

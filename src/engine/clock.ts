import { ACTIONS, type Action } from './actions.ts';
import type { KeyEntry, LogEntry, TuneEntry } from './log.ts';
import { tuningOf, versionNeededBy } from './options.ts';
import { resumeGravity } from './systems/gravity.ts';
import { nextDueAtMs, runSystems, skipIdleTimers } from './systems/order.ts';
import { endGame } from './systems/spawn.ts';
import { keysOf, type World } from './world.ts';

/** Runs every timer due up to `timeMs`, jumping from one to the next. A past time means now. */
export function advanceTo(world: World, timeMs: number): void {
  if (world.sharedClock) world.sharedClock.advanceTo(timeMs);
  else advanceAlone(world, timeMs);
}

/** Advances to the entry's time, applies and logs it, then runs the timers that it freed. */
export function applyEntry(world: World, entry: LogEntry): void {
  if (world.sharedClock) world.sharedClock.applyEntry(entry);
  else applyAlone(world, entry);
}

/** As `advanceTo`, for a shared clock to move each of its worlds. */
export function advanceAlone(world: World, timeMs: number): void {
  const { mode, state } = world;
  const untilMs = Math.min(Math.max(Math.floor(timeMs), state.timeMs), mode.limitMs);
  while (state.phase === 'playing') {
    skipIdleTimers(world, untilMs);
    const dueAtMs = nextDueAtMs(world);
    if (dueAtMs > untilMs) break;
    state.timeMs = Math.max(dueAtMs, state.timeMs);
    runStep(world, null);
  }
  if (state.phase !== 'playing') return;
  state.timeMs = untilMs;
  if (untilMs < mode.limitMs) return;
  endGame(world, 'finished');
  deliverEvents(world);
}

export function applyAlone(world: World, entry: LogEntry): void {
  const { state } = world;
  if (entry.time > state.timeMs) advanceAlone(world, entry.time);
  if (!hasEffect(world, entry)) return;
  if (entry.type === 'tune') {
    const tuning = tuningOf(entry.tuning);
    world.log.push({ type: 'tune', time: state.timeMs, tuning });
    if (tuning.gravity && !state.tuning.gravity) resumeGravity(world);
    state.tuning = tuning;
    state.logVersion = Math.max(state.logVersion, versionNeededBy(tuning));
  } else {
    world.log.push(
      entry.time === state.timeMs ? entry : { type: entry.type, time: state.timeMs, action: entry.action },
    );
    runStep(world, entry);
  }
  advanceAlone(world, state.timeMs);
}

export function press(world: World, action: Action, time: number = world.state.timeMs): void {
  applyEntry(world, { type: 'press', time, action });
}

export function release(world: World, action: Action, time: number = world.state.timeMs): void {
  applyEntry(world, { type: 'release', time, action });
}

/** The direction that repeats goes last, so that it never hands over to the other. */
export function releaseAll(world: World): void {
  const steering = keysOf(world).direction < 0 ? 'left' : 'right';
  for (const action of ACTIONS) if (action !== steering) release(world, action);
  release(world, steering);
}

function hasEffect(world: World, entry: LogEntry): entry is KeyEntry | TuneEntry {
  if (world.state.phase !== 'playing') return false;
  if (!('action' in entry)) return entry.type === 'tune';
  return world.rules.actions.includes(entry.action) && keysOf(world).down[entry.action] === (entry.type === 'release');
}

function runStep(world: World, edge: KeyEntry | null): void {
  runSystems(world, edge);
  deliverEvents(world);
}

/** Both lists are copied: a listener that throws cannot make an event arrive twice, nor one that stops hide it. */
export function deliverEvents({ events, listeners }: World): void {
  if (listeners.length === 0) while (events.length > 0) events.pop();
  if (events.length === 0) return;
  for (const event of events.splice(0)) {
    for (const listener of listeners.slice()) if (listeners.includes(listener)) listener(event);
  }
}

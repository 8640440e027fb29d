import { ACTIONS, type Action } from './actions.ts';
import type { LogEntry } from './log.ts';
import { tuningOf } from './options.ts';
import { resumeGravity } from './systems/gravity.ts';
import { nextDueAtMs, runSystems } from './systems/order.ts';
import { endGame } from './systems/spawn.ts';
import { beginPass, type World } from './world.ts';

/** Runs every timer due up to `timeMs`, jumping from one to the next. A past time means now. */
export function advanceTo(world: World, timeMs: number): void {
  const { mode, state } = world;
  const untilMs = Math.min(Math.max(Math.floor(timeMs), state.timeMs), mode.limitMs);
  while (state.phase === 'playing') {
    const dueAtMs = nextDueAtMs(world);
    if (dueAtMs > untilMs) break;
    state.timeMs = Math.max(dueAtMs, state.timeMs);
    runPass(world, null);
  }
  if (state.phase !== 'playing') return;
  state.timeMs = untilMs;
  if (untilMs < mode.limitMs) return;
  endGame(world, 'finished');
  deliverEvents(world);
}

/** Advances to the entry's time, applies and logs it, then runs the timers that it freed. */
export function applyEntry(world: World, entry: LogEntry): void {
  const { state } = world;
  advanceTo(world, entry.time);
  if (!hasEffect(world, entry)) return;
  world.log.push(entry.time === state.timeMs ? entry : { ...entry, time: state.timeMs });
  if (entry.type === 'tune') {
    if (entry.tuning.gravity && !state.tuning.gravity) resumeGravity(world);
    state.tuning = tuningOf(entry.tuning);
  } else {
    runPass(world, entry);
  }
  advanceTo(world, state.timeMs);
}

export function press(world: World, action: Action, time: number = world.state.timeMs): void {
  applyEntry(world, { type: 'press', time, action });
}

export function release(world: World, action: Action, time: number = world.state.timeMs): void {
  applyEntry(world, { type: 'release', time, action });
}

/** The direction that repeats goes last, so that it never hands over to the other. */
export function releaseAll(world: World): void {
  const steering = world.state.keys.direction < 0 ? 'left' : 'right';
  for (const action of ACTIONS) if (action !== steering) release(world, action);
  release(world, steering);
}

function hasEffect({ rules, state }: World, entry: LogEntry): boolean {
  if (state.phase !== 'playing') return false;
  if (entry.type === 'tune') return true;
  return rules.actions.includes(entry.action) && state.keys.down[entry.action] === (entry.type === 'release');
}

function runPass(world: World, entry: LogEntry | null): void {
  beginPass(world.pass, entry);
  runSystems(world);
  deliverEvents(world);
}

/** The list is emptied first, so a listener that throws cannot make an event arrive twice. */
function deliverEvents({ events, listeners }: World): void {
  if (listeners.length === 0) while (events.length > 0) events.pop();
  else if (events.length > 0) for (const event of events.splice(0)) for (const listener of listeners) listener(event);
}

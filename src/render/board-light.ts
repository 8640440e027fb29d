import type { GameEvent } from '../engine/events.ts';
import { stackTopRow } from '../engine/grid.ts';
import { ROWS } from '../engine/pieces.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { createLastEvents, type LastEvents, recordEvent } from './last-events.ts';
import type { Stage } from './stage.ts';
import { LONG_AGO_SECONDS } from './uniforms.ts';

const DANGER_HEIGHT = 0.8;
const DANGER_FADE_MS = 500;
const SURGE_MS = 600;

export interface BoardLight {
  onEvent(event: GameEvent, world: World, nowMs: number): void;
  /** For a game whose time can jump, and so skip events. It holds until the next call, even under reduced motion. */
  setLastEvents(last: LastEvents, gameTimeMs: number): void;
  /** Under reduced motion, the frame's glow holds steady. */
  update(world: World, nowMs: number, elapsedMs: number, isCalm: boolean): void;
}

function secondsSince(atMs: number, nowMs: number): number {
  return Math.min(Math.max(nowMs - atMs, 0) / 1000, LONG_AGO_SECONDS);
}

/** Lights a well's frame from its game. The first well's game also sets the shaders' inputs. */
export function createBoardLight({ uniforms: { uniforms }, wells }: Stage, well: number): BoardLight {
  const heard = createLastEvents();
  const given = { last: null as LastEvents | null, nowMs: 0 };
  let danger = 0;
  return {
    onEvent: (event, { rules }, nowMs) => recordEvent(heard, event, rules, nowMs),
    setLastEvents(last, gameTimeMs) {
      given.last = last;
      given.nowMs = gameTimeMs;
    },
    update(world, stageMs, elapsedMs, isCalm) {
      const { clear, lock } = given.last ?? heard;
      const nowMs = given.last ? given.nowMs : isCalm ? Infinity : stageMs;
      const sinceClear = secondsSince(clear.atMs, nowMs);
      const height = Math.min((ROWS - stackTopRow(world.grid)) / ROWS, 1);
      const towards = height >= DANGER_HEIGHT ? 1 : -1;
      danger = Math.min(Math.max(danger + (towards * elapsedMs) / DANGER_FADE_MS, 0), 1);
      wells.setLight(well, danger, isCalm ? 0 : Math.max(1 - (sinceClear * 1000) / SURGE_MS, 0) * clear.lines * 0.4);
      if (well > 0) return;
      uniforms.iLevel = tallyOf(world).level;
      uniforms.iStackHeight = height;
      uniforms.iLastClear[0] = clear.lines;
      uniforms.iLastClear[1] = sinceClear;
      uniforms.iClearedRows = clear.rowBits;
      uniforms.iLastLock[0] = lock.col;
      uniforms.iLastLock[1] = lock.row;
      uniforms.iLastLock[2] = lock.droppedRows;
      uniforms.iLastLock[3] = secondsSince(lock.atMs, nowMs);
    },
  };
}

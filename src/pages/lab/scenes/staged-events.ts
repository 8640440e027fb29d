import { press, release } from '../../../engine/clock.ts';
import { startWorld } from '../../../engine/start.ts';
import type { World } from '../../../engine/world.ts';

export type StagedEvent = 'drop' | 'clear' | 'topOut';

const STACK = ['LL.....SSJ', 'ZLOO.TSSJJ', 'ZZOO.TTIIJ', 'JZLL.TSOOZ', 'JJJL.SSOOZ'];
const READY_TO_CLEAR = ['LL......SS', 'ZLOOJ.TSSJ', 'ZZOOJ.TTJJ', 'JZLJJ.TOOZ', 'JJLLL.SOOZ', 'IIII.SS.ZZ'];
const SET_UPS: Record<StagedEvent, { board: string[]; queue: string }> = {
  drop: { board: STACK, queue: 'T' },
  clear: { board: READY_TO_CLEAR, queue: 'I' },
  topOut: { board: Array.from({ length: 19 }, (_, row) => STACK[1 + (row % 4)]), queue: 'OOOO' },
};

/** A game that is one move from the event. */
export function stageEvent(event: StagedEvent): World {
  return startWorld({ rules: 'modern', mode: 'marathon', ...SET_UPS[event] });
}

/** It is really played, so shaders get all that they would in a game. */
export function playEvent(world: World, event: StagedEvent): void {
  const keys = { drop: ['hardDrop'], clear: ['rotateCw', 'hardDrop'], topOut: ['hardDrop', 'hardDrop'] } as const;
  for (const action of keys[event]) {
    press(world, action);
    release(world, action);
  }
}

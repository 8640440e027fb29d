/** Where frames take longer than this, they queue up, and a compile would have to wait behind them. */
const SLOW_FRAME_MS = 20;
/** An edit delays such frames for this long at most. */
const MAX_DELAY_MS = 250;
/** A key in the editor delays them for this long, so that its text does not queue behind them. */
const KEY_MS = 50;
/** A key or a change is taken to be followed by others for this long. */
const TYPING_MS = 2000;

/** Decides what the lab leaves undrawn, so that a key shows sooner. */
export interface FramePace {
  /** The time of the last key in the editor. */
  keyAtMs: number;
  /** Call at the start of each frame. Returns whether the frame should wait for an edit that is under way. */
  mustWait(nowMs: number, isCompiling: boolean): boolean;
  /** Call for each frame that is drawn. `isOnBlocks` says that only the blocks are being looked at. */
  draw(nowMs: number, showsChange: boolean, isOnBlocks: boolean): { mayBake: boolean; isBackdropFrozen: boolean };
  isEditing(nowMs: number, isCompiling: boolean): boolean;
}

export function createFramePace(): FramePace {
  let drawnAtMs = 0;
  let changedAtMs = -Infinity;
  let drewLast = false;
  let isSlow = false;
  let isBackdropFrozen = false;

  const pace: FramePace = {
    keyAtMs: -Infinity,
    isEditing: (nowMs, isCompiling) => isCompiling || nowMs - pace.keyAtMs < KEY_MS,
    mustWait(nowMs, isCompiling) {
      // Frames over a frozen backdrop are quick only because it is frozen.
      if (drewLast && !isBackdropFrozen) isSlow = nowMs - drawnAtMs > SLOW_FRAME_MS;
      drewLast = false;
      return isSlow && pace.isEditing(nowMs, isCompiling) && nowMs - drawnAtMs < MAX_DELAY_MS;
    },
    draw(nowMs, showsChange, isOnBlocks) {
      drawnAtMs = nowMs;
      drewLast = true;
      if (showsChange) changedAtMs = nowMs;
      isBackdropFrozen = isSlow && isOnBlocks && nowMs - pace.keyAtMs < TYPING_MS;
      return { mayBake: nowMs - changedAtMs > TYPING_MS, isBackdropFrozen };
    },
  };
  return pace;
}

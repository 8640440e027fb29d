/** The order is part of the replay format. */
export const ACTIONS = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold', 'rotate180'] as const;

export type Action = (typeof ACTIONS)[number];

export type KeysDown = Record<Action, boolean>;

export function noKeysDown(): KeysDown {
  return Object.fromEntries(ACTIONS.map((action) => [action, false])) as KeysDown;
}

import type { RulesName } from '../engine/rules/rule-sets.ts';
import { type Bindable, type Bindings, commandsOf, isPadControl, LETTER_PREFIX } from './bindings.ts';

/** Keys by position. The first two are TETR.IO's styles of those names, number pad included. */
export const KEY_PRESETS = {
  guideline: {
    left: ['ArrowLeft', 'Numpad4'],
    right: ['ArrowRight', 'Numpad6'],
    softDrop: ['ArrowDown', 'Numpad2'],
    hardDrop: ['Space', 'Numpad8'],
    rotateCw: ['ArrowUp', 'KeyX', 'Numpad1', 'Numpad5', 'Numpad9'],
    rotateCcw: ['KeyZ', 'ControlLeft', 'ControlRight', 'Numpad3', 'Numpad7'],
    rotate180: ['KeyA'],
    hold: ['KeyC', 'ShiftLeft', 'ShiftRight', 'Numpad0'],
  },
  wasd: {
    left: ['KeyA', 'Numpad4'],
    right: ['KeyD', 'Numpad6'],
    softDrop: ['KeyW', 'Numpad8'],
    hardDrop: ['KeyS', 'Numpad5'],
    rotateCw: ['ArrowRight', 'Numpad9'],
    rotateCcw: ['ArrowLeft', 'Numpad7'],
    rotate180: ['ArrowUp', 'Numpad2'],
    hold: ['ShiftLeft', 'ShiftRight', 'NumpadEnter'],
  },
  ijkl: {
    left: ['KeyJ'],
    right: ['KeyL'],
    softDrop: ['KeyK'],
    hardDrop: ['Space'],
    rotateCw: ['KeyF', 'KeyI'],
    rotateCcw: ['KeyD'],
    rotate180: ['KeyS'],
    hold: ['KeyA'],
  },
} satisfies Record<string, Bindings>;

export type KeyPreset = keyof typeof KEY_PRESETS;

/** Where there is no hard drop, its letter is one more soft drop, so that S goes down. */
export function presetFor(rules: RulesName, preset: KeyPreset): Bindings {
  const keys = KEY_PRESETS[preset];
  if (commandsOf(rules).includes('hardDrop')) return keys;
  return { ...keys, softDrop: [...keys.hardDrop.filter((code) => code.startsWith('Key')), ...keys.softDrop] };
}

/**
 * The commands that change when those in `keys` get just these keys, which every other command loses.
 * A pad's buttons stay, and a command that `bindings` lacks is left out.
 */
export function withKeys(bindings: Bindings, keys: Bindings): Bindings {
  const commands = Object.keys(bindings) as Bindable[];
  // A key's position wins over its letter, so `KeyP` leaves `LetterP` nothing.
  const taken = commands
    .flatMap((command) => keys[command] ?? [])
    .flatMap((code) => [code, code.replace(/^Key/, LETTER_PREFIX)]);
  return Object.fromEntries(
    commands.flatMap((command) => {
      const before = bindings[command] ?? [];
      const given = keys[command];
      const after = given
        ? [...given, ...before.filter(isPadControl)]
        : before.filter((control) => !taken.includes(control));
      const isSame = after.length === before.length && after.every((control) => before.includes(control));
      return isSame ? [] : [[command, after]];
    }),
  );
}

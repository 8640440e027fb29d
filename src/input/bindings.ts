import { ACTIONS, type Action } from '../engine/actions.ts';
import { RULE_SETS, type RulesName } from '../engine/rules/rule-sets.ts';

export type Command = Action | 'pause' | 'restart';

/**
 * For each command, its controls: a key's physical `event.code`, `Letter` and a printed letter
 * (`LetterP`), or `Pad` and a button of the standard mapping (`Pad12`).
 */
export type Bindings = Partial<Record<Command, readonly string[]>>;

/** The presses that go to a game: those of the listed commands, or all, unbound ones too. The rest are the page's. */
export type Taken = 'all' | readonly Command[];

export const PAD_PREFIX = 'Pad';
export const LETTER_PREFIX = 'Letter';

const SHARED: Bindings = {
  left: ['ArrowLeft', 'Pad14'],
  right: ['ArrowRight', 'Pad15'],
  softDrop: ['ArrowDown', 'Pad13'],
  pause: ['LetterP', 'Pad9'],
  restart: ['LetterR', 'Pad8'],
};

const DEFAULTS: Record<RulesName, Bindings> = {
  neon: { ...SHARED, rotateCw: ['Space', 'ArrowUp', 'Pad0', 'Pad1'] },
  classic: { ...SHARED, rotateCw: ['ArrowUp', 'Pad0', 'Pad1'] },
  modern: {
    ...SHARED,
    hardDrop: ['Space', 'Pad12'],
    rotateCw: ['ArrowUp', 'KeyX', 'Pad1'],
    rotateCcw: ['KeyZ', 'ControlLeft', 'ControlRight', 'Pad0'],
    rotate180: ['KeyA', 'Pad3'],
    hold: ['KeyC', 'ShiftLeft', 'ShiftRight', 'Pad4', 'Pad5'],
    pause: ['LetterP', 'Escape', 'Pad9'],
  },
};

const LISTED: readonly Command[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
  'pause',
  'restart',
];

export function isAction(command: Command): command is Action {
  return (ACTIONS as readonly string[]).includes(command);
}

export function isTaken(taken: Taken, command: Command | undefined): boolean {
  return taken === 'all' || (command !== undefined && taken.includes(command));
}

export function commandsOf(rules: RulesName): Command[] {
  return LISTED.filter((command) => !isAction(command) || RULE_SETS[rules].actions.includes(command));
}

export function bindingsOf(rules: RulesName, rebound: Record<string, Bindings>): Bindings {
  return Object.fromEntries(
    commandsOf(rules).map((command) => [command, rebound[rules]?.[command] ?? DEFAULTS[rules][command]]),
  );
}

/** Every command that a control is bound to. More than one is a conflict, which the first wins. */
export function commandsFor(bindings: Bindings, control: string): Command[] {
  return LISTED.filter((command) => bindings[command]?.includes(control));
}

/** The key's own position wins over its letter. A layout without Latin letters uses those of QWERTY. */
export function controlOfKey(bindings: Bindings, { code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  if (commandsFor(bindings, code).length > 0) return code;
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const byLetter = `${LETTER_PREFIX}${letter}`;
  return commandsFor(bindings, byLetter).length > 0 ? byLetter : code;
}

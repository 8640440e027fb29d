import { ACTIONS, type Action } from '../engine/actions.ts';
import { RULE_SETS, type RulesName } from '../engine/rules/rule-sets.ts';
import { ownNumberOf } from './pad-layout.ts';

export type Command = Action | 'pause' | 'restart';

/** Practice's. Outside it, their controls are as if unbound. */
export const TOOLS = ['undo', 'redo', 'askHint', 'toggleGravity', 'freshBag'] as const;
export type Tool = (typeof TOOLS)[number];
export type Bindable = Command | Tool;

/**
 * For each command, its controls: a key's physical `event.code`, `Letter` and a printed letter
 * (`LetterP`), or `Pad` and a button as pad-layout.ts numbers them (`Pad12`).
 */
export type Bindings = Partial<Record<Bindable, readonly string[]>>;

/** The settings that decide the bindings. */
export interface KeySettings {
  /** By rule set, only what the player has rebound. */
  bindings: Record<string, Bindings>;
  freeCtrl?: boolean;
}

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
  undo: ['LetterU', 'Pad6'],
  redo: ['LetterY', 'Pad7'],
  askHint: ['LetterH', 'Pad2'],
  toggleGravity: ['LetterG', 'Pad11'],
  freshBag: ['LetterN', 'Pad10'],
};

/** Whose bindings each rule set plays with. Keys that are rebound for modern hold in a match too. */
export const BINDINGS_NAME = { neon: 'neon', classic: 'classic', modern: 'modern', versus: 'modern' } as const;

const DEFAULTS: Record<(typeof BINDINGS_NAME)[RulesName], Bindings> = {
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

export function isTool(command: Bindable | undefined): command is Tool {
  return (TOOLS as readonly unknown[]).includes(command);
}

export function gameCommand(command: Bindable | undefined): Command | undefined {
  return isTool(command) ? undefined : command;
}

export function isPadControl(control: string): boolean {
  return control.startsWith(PAD_PREFIX);
}

export function isTaken(taken: Taken, command: Command | undefined): boolean {
  return taken === 'all' || (command !== undefined && taken.includes(command));
}

export function commandsOf(rules: RulesName): Command[] {
  return LISTED.filter((command) => !isAction(command) || RULE_SETS[rules].actions.includes(command));
}

/** A tool's default gives way to any other use that the player has for it. */
export function bindingsOf(rules: RulesName, { bindings, freeCtrl }: KeySettings): Bindings {
  const rebound = bindings[BINDINGS_NAME[rules]] ?? {};
  const chosen = Object.values(rebound).flat();
  const defaultsOf = (command: Bindable) =>
    DEFAULTS[BINDINGS_NAME[rules]][command]?.filter((control) =>
      isTool(command) ? !chosen.includes(control) : !(freeCtrl && control.startsWith('Control')),
    );
  return Object.fromEntries(
    [...commandsOf(rules), ...TOOLS].map((command) => [command, rebound[command] ?? defaultsOf(command)]),
  );
}

/** Every command that a control is bound to. More than one is a conflict, which the first wins. */
export function commandsFor(bindings: Bindings, control: string): Bindable[] {
  return [...LISTED, ...TOOLS].filter((command) => bindings[command]?.includes(control));
}

/**
 * Buttons 12 to 15 of a pad with no standard mapping were once stored by their own numbers.
 * Such a binding holds, unless it is only the d-pad's default.
 */
export function commandOfButton(bindings: Bindings, button: number): Bindable | undefined {
  const own = PAD_PREFIX + ownNumberOf(button);
  return (
    commandsFor(bindings, PAD_PREFIX + button)[0] ??
    commandsFor(bindings, own).find((command) => !DEFAULTS.modern[command]?.includes(own))
  );
}

/**
 * The commands that change when `command` is given a control, which every other loses.
 * `names` are all that a binding may call it: the first is stored, unless the command has one already.
 */
export function withControl(bindings: Bindings, command: Bindable, names: readonly string[]): Bindings {
  const own = bindings[command] ?? [];
  const changes: Bindings = { [command]: names.some((name) => own.includes(name)) ? own : [...own, names[0]] };
  for (const other of names.flatMap((name) => commandsFor(bindings, name))) {
    if (other !== command) changes[other] = bindings[other]?.filter((control) => !names.includes(control));
  }
  return changes;
}

/** The controls that do run a command. `printed` is what the keyboard shows, by code, where that is known. */
export function workingControls(bindings: Bindings, command: Bindable, printed: ReadonlyMap<string, string>): string[] {
  const lettersOfBoundKeys = Object.values(bindings)
    .flat()
    .filter((control) => printed.has(control) || control.startsWith('Key'))
    .map((code) => letterOfKey({ code, key: printed.get(code) ?? '' }));
  return (bindings[command] ?? []).filter(
    (control) => commandsFor(bindings, control)[0] === command && !lettersOfBoundKeys.includes(control),
  );
}

/** The control that names a key by its letter. A layout without Latin letters uses those of QWERTY. */
export function letterOfKey({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  return LETTER_PREFIX + (/^[ -~]$/.test(key) ? key.toUpperCase() : (/^Key(.)$/.exec(code)?.[1] ?? ''));
}

/** The key's own position wins over its letter. */
export function controlOfKey(bindings: Bindings, event: Pick<KeyboardEvent, 'code' | 'key'>): string {
  const controls = [event.code, letterOfKey(event)];
  return controls.find((control) => commandsFor(bindings, control).length > 0) ?? event.code;
}

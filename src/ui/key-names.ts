import { signal } from '@preact/signals';
import {
  type Bindable,
  type Bindings,
  isPadControl,
  LETTER_PREFIX,
  PAD_PREFIX,
  workingControls,
} from '../input/bindings.ts';
import { listenTo } from '../input/listen.ts';
import { FIRST_AXIS, isStandard, ownNumberOf, Pad, STICK_AXES } from '../input/pad-layout.ts';
import { playText } from '../text/play.ts';

/** By `event.code`, less any `Numpad`: the sign on a US keyboard, until the player's own is known. */
const SIGNS: Record<string, string> = {
  ...{ ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' },
  ...{ Comma: ',', Period: '.', Semicolon: ';', Quote: "'", Backquote: '`', Minus: '-', Equal: '=', Slash: '/' },
  ...{ Backslash: '\\', IntlBackslash: '<', BracketLeft: '[', BracketRight: ']' },
  ...{ Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.' },
};
/** The standard mapping, by the names of the commonest pad. */
const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS ↑ ↓ ← → Home'.split(' ');

/** What is printed on each key of this player's keyboard, by `event.code`. */
const printed = signal<ReadonlyMap<string, string>>(new Map());
/** Whether the last pad to be plugged in has the standard mapping. Another's buttons go by their numbers. */
const isPadStandard = signal(true);

/** Chromium tells the layout when asked. Elsewhere it is learnt from the keys as they are pressed. */
export function learnLayout(): () => void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => (printed.value = new Map([...layout, ...printed.value])),
    () => {},
  );
  return listenTo(window, {
    gamepadconnected({ gamepad }) {
      if (gamepad) isPadStandard.value = isStandard(gamepad);
    },
    keydown({ code, key, shiftKey, altKey }) {
      if (shiftKey || altKey || !/^\S$/u.test(key) || code.startsWith('Numpad')) return;
      if (printed.value.get(code) !== key.toLowerCase())
        printed.value = new Map(printed.value).set(code, key.toLowerCase());
    },
  });
}

function buttonName(button: number): string {
  const { button: numbered, axis } = playText.value.padNames;
  if (button >= FIRST_AXIS)
    return `${axis} ${STICK_AXES + ((button - FIRST_AXIS) >> 1)}${'−+'[(button - FIRST_AXIS) % 2]}`;
  const isNamed = isPadStandard.value || (button >= Pad.Up && button <= Pad.Right);
  return (isNamed && PAD_BUTTONS[button]) || `${numbered} ${ownNumberOf(button)}`;
}

/** Returns the function that names a control. `withSide` tells the left Shift from the right. */
export function useKeyName(): (control: string, withSide?: boolean) => string {
  const named = playText.value.keyNames;
  const layout = printed.value;
  return (control, withSide = false) => {
    if (isPadControl(control)) return buttonName(Number(control.slice(PAD_PREFIX.length)));
    if (control.startsWith(LETTER_PREFIX)) return control.slice(LETTER_PREFIX.length);
    const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(control) ?? [];
    if (modifier) return (named[modifier] ?? modifier) + (withSide ? ` ${named[side]}` : '');
    const key = control.replace(/^(Key|Digit|Numpad)/, '');
    const name = named[key] ?? layout.get(control)?.toUpperCase() ?? SIGNS[key] ?? key;
    return control.startsWith('Numpad') ? `${named.Numpad} ${name}` : name;
  };
}

/** Returns the function that names the keys, or else the pad's buttons, that do run a command. */
export function useHints(bindings: Bindings, isPad: boolean): (command: Bindable) => string[] {
  const nameOf = useKeyName();
  return (command) => {
    const controls = workingControls(bindings, command, printed.value);
    return [
      ...new Set(controls.filter((control) => isPadControl(control) === isPad).map((control) => nameOf(control))),
    ];
  };
}

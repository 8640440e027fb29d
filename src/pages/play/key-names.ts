import { signal } from '@preact/signals';
import { LETTER_PREFIX, PAD_PREFIX } from '../../input/bindings.ts';
import { listenTo } from '../../input/listen.ts';
import { playText } from '../../text/play.ts';

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
/** The standard mapping, by the names of the commonest pad. */
const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS ↑ ↓ ← → Home'.split(' ');

/** What is printed on each key of this player's keyboard, by `event.code`. */
const printed = signal<ReadonlyMap<string, string>>(new Map());

/** Chromium tells the layout when asked. Elsewhere it is learnt from the keys as they are pressed. */
export function learnLayout(): () => void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => (printed.value = new Map([...layout, ...printed.value])),
    () => {},
  );
  return listenTo(window, {
    keydown({ code, key, shiftKey, altKey }) {
      if (shiftKey || altKey || !/^\S$/u.test(key) || code.startsWith('Numpad')) return;
      if (printed.value.get(code) !== key.toLowerCase())
        printed.value = new Map(printed.value).set(code, key.toLowerCase());
    },
  });
}

/** Returns the function that names a control. `withSide` tells the left Shift from the right. */
export function useKeyName(): (control: string, withSide?: boolean) => string {
  const named = playText.value.keyNames;
  const layout = printed.value;
  return (control, withSide = false) => {
    if (control.startsWith(PAD_PREFIX)) return PAD_BUTTONS[Number(control.slice(PAD_PREFIX.length))] ?? control;
    if (control.startsWith(LETTER_PREFIX)) return control.slice(LETTER_PREFIX.length);
    const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(control) ?? [];
    if (modifier) return (named[modifier] ?? modifier) + (withSide ? ` ${named[side]}` : '');
    const plain = control.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
    return ARROWS[control] ?? named[control] ?? layout.get(control)?.toUpperCase() ?? plain;
  };
}

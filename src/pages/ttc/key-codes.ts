const numbered = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => prefix + (first + index));
const prefixed = (prefix: string, names: string): string[] => names.split(' ').map((name) => prefix + name);

/** Every `event.code` of UI Events, and the browsers' own. Tab is left out, as it moves the focus. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...numbered('Numpad', 0, 9),
  ...numbered('F', 1, 24),
  ...numbered('Lang', 1, 5),
  ...['Arrow', 'Alt', 'Bracket', 'Control', 'Meta', 'OS', 'Shift'].flatMap((name) => prefixed(name, 'Left Right')),
  ...prefixed('', 'ArrowUp ArrowDown Backquote Backslash Comma Equal Minus Period Quote Semicolon Slash Space'),
  ...prefixed('', 'Backspace CapsLock ContextMenu Enter Escape Delete End Help Home Insert PageDown PageUp'),
  ...prefixed('', 'Convert NonConvert KanaMode Hiragana Katakana NumLock Fn FnLock PrintScreen ScrollLock Pause'),
  ...prefixed('', 'Eject Power Sleep WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste'),
  ...prefixed('', 'Props Select Undo BrightnessUp BrightnessDown'),
  ...prefixed('Intl', 'Backslash Ro Yen'),
  ...prefixed('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma Backspace Clear ClearEntry Hash Star'),
  ...prefixed('Numpad', 'ParenLeft ParenRight ChangeSign'),
  ...prefixed('NumpadMemory', 'Add Clear Recall Store Subtract'),
  ...prefixed('Browser', 'Back Favorites Forward Home Refresh Search Stop'),
  ...prefixed('Launch', 'App1 App2 Mail'),
  ...prefixed('Media', 'PlayPause Play Pause Select Stop TrackNext TrackPrevious FastForward Rewind Record'),
  ...['AudioVolume', 'Volume'].flatMap((name) => prefixed(name, 'Down Mute Up')),
];

/** The codes that an upper-cased one stands for, or none. A modifier with no side is both. */
export function codesOf(name: string): string[] {
  const upper = name.toUpperCase();
  const wanted = /^(SHIFT|CONTROL|ALT|META)$/.test(upper) ? [`${upper}LEFT`, `${upper}RIGHT`] : [upper];
  return CODES.filter((code) => wanted.includes(code.toUpperCase()));
}

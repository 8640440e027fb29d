import { HANDLING_NAMES } from '../../engine/options.ts';
import { type Bindable, bindingsOf, isPadControl } from '../../input/bindings.ts';
import { FRAME_MS, type Settings } from '../../storage/settings.ts';
import { practiceText } from '../../text/practice.ts';
import { settingsText } from '../../text/settings.ts';
import { shellText } from '../../text/shell.ts';
import { ttcText } from '../../text/ttc.ts';
import { formatNumber } from '../../ui/format.ts';

/** A setting in words: the names of its keys, or else its value. */
export type Shown = string | string[];

export interface Change {
  label: string;
  before: Shown;
  after: Shown;
}

type KeyName = (control: string) => string;

function describe(settings: Settings, keyName: KeyName): [label: string, value: Shown][] {
  const text = settingsText.value.handling;
  const { on, off, rules, kicks } = ttcText.value;
  const labels = { ...shellText.value.commands, ...practiceText.value.tools };
  function wordsFor(value: Settings['handling'][keyof Settings['handling']]): string {
    if (typeof value === 'string') return text.preferences[value];
    if (typeof value === 'boolean') return value ? on : off;
    return `${value}\u00a0ms · ${formatNumber(value / FRAME_MS, 1)}\u00a0${text.frames}`;
  }
  const keys = Object.entries(bindingsOf('modern', settings)).map(([command, controls]): [string, Shown] => [
    ttcText.value.keyOf(labels[command as Bindable]),
    controls.filter((control) => !isPadControl(control)).map(keyName),
  ]);
  return [
    [rules, shellText.value.rules[settings.rules]],
    [kicks, settings.kicks.toUpperCase()],
    ...HANDLING_NAMES.map((name): [string, Shown] => [text[name][0], wordsFor(settings.handling[name])]),
    [text.initialActions[0], wordsFor(settings.initialActions)],
    ...keys,
  ];
}

/** Each setting that an import can touch and that reads differently after it. */
export function listChanges(before: Settings, after: Settings, keyName: KeyName): Change[] {
  const old = describe(before, keyName);
  return describe(after, keyName)
    .map(([label, value], index) => ({ label, before: old[index][1], after: value }))
    .filter((change) => `${[change.before].flat().sort()}` !== `${[change.after].flat().sort()}`);
}

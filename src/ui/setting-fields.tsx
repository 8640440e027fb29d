import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Services } from '../session/services.ts';
import type { Settings } from '../storage/settings.ts';
import { Choice } from './choice.tsx';

/** The settings, and the way to change some. */
export function useSettings({ settings }: Services): [Settings, (change: Partial<Settings>) => void] {
  return [settings.value, (change) => settings.update((saved) => ({ ...saved, ...change }))];
}

type Flag = {
  [Name in keyof Settings as string extends Name
    ? never
    : Settings[Name] extends boolean | undefined
      ? Name
      : never]: 1;
};

interface ToggleProps {
  /** Its label, and a line of explanation. */
  text: readonly string[];
  isOn?: boolean;
  onChange(isOn: boolean): void;
}

interface SwitchProps {
  app: Services;
  name: keyof Flag;
  text: readonly string[];
  /** For a setting that is stored only once it has been changed. */
  initial?: boolean;
}

/** A setting that is on or off. */
export function Switch({ app, name, text, initial }: SwitchProps): JSX.Element {
  const [settings, change] = useSettings(app);
  return <Toggle text={text} isOn={settings[name] ?? initial} onChange={(isOn) => change({ [name]: isOn })} />;
}

export function Toggle({ text: [label, note], isOn, onChange }: ToggleProps): JSX.Element {
  const id = useId();
  return (
    <div class="field switch">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        checked={isOn}
        aria-describedby={note && `${id}-note`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}

interface OptionsProps<Name extends keyof Settings> {
  app: Services;
  name: Name;
  label: string;
  names: Record<Settings[Name] & string, string>;
}

/** A setting that is one of a few values. */
export function Options<Name extends keyof Settings>({ app, name, ...text }: OptionsProps<Name>): JSX.Element {
  const [settings, change] = useSettings(app);
  return <Choice<string> {...text} value={settings[name] as string} onChange={(value) => change({ [name]: value })} />;
}

import type { JSX } from 'preact';

interface ChoiceProps<T extends string> {
  label: string;
  /** Each value with its name, in the order shown. */
  names: Readonly<Record<T, string>>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** One of a few values. Buttons rather than radios, so that arrows and pads move past without choosing. */
export function Choice<T extends string>({ label, names, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(names) as T[]).map((option) => (
          <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {names[option]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

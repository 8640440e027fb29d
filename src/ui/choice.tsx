import type { JSX } from 'preact';

interface ChoiceProps<T extends string> {
  label: string;
  isLabelHidden?: boolean;
  /** Each value with its name, in the order shown. */
  names: Readonly<Record<T, string>>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** One of a few values. Buttons rather than radios, so that arrows and pads move past without choosing. */
export function Choice<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, isLabelHidden, names, value, onChange } = props;
  return (
    <fieldset class="choice">
      <legend class={isLabelHidden ? 'visually-hidden' : undefined}>{label}</legend>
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

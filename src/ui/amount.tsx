import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface AmountProps {
  text: readonly string[];
  value: number;
  least?: number;
  /** The slider's end. A typed number may go on to `most`. */
  usual: number;
  most?: number;
  /** Shown after the number. */
  unit?: string;
  onChange(value: number): void;
}

/** A whole number, by slider or by typing. One out of range is brought to the nearest that is allowed. */
export function Amount({
  text: [label, note],
  value,
  least = 0,
  usual,
  most = usual,
  unit,
  onChange,
}: AmountProps): JSX.Element {
  const id = useId();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.valueAsNumber;
    const allowed = Number.isNaN(typed) ? value : Math.min(Math.max(Math.round(typed), least), most);
    input.value = `${allowed}`;
    onChange(allowed);
  }

  return (
    <div class="field amount">
      <label id={id} for={`${id}-number`}>
        {label}
      </label>
      <span>
        <input
          id={`${id}-number`}
          type="number"
          inputMode="numeric"
          min={least}
          max={most}
          value={value}
          onChange={commit}
        />
        {unit && (
          <output class="note" for={`${id}-number`}>
            {unit}
          </output>
        )}
      </span>
      <input type="range" aria-labelledby={id} min={least} max={usual} value={value} onInput={commit} />
      {note && <small>{note}</small>}
    </div>
  );
}

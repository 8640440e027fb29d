import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface AmountProps {
  text: readonly string[];
  value: number;
  least?: number;
  decimals?: number;
  /** The slider's end. A typed number may go on to `most`. */
  usual: number;
  most?: number;
  /** Shown after the number. */
  unit?: string;
  onChange(value: number): void;
}

/** A number, by slider or by typing. One out of range is brought to the nearest that is allowed. */
export function Amount({
  text: [label, note],
  value,
  least = 0,
  decimals = 0,
  usual,
  most = usual,
  unit,
  onChange,
}: AmountProps): JSX.Element {
  const id = useId();
  const scale = 10 ** decimals;

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.valueAsNumber;
    const allowed = Number.isNaN(typed) ? value : Math.min(Math.max(Math.round(typed * scale) / scale, least), most);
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
          inputMode={decimals > 0 ? 'decimal' : 'numeric'}
          step={1 / scale}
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
      <input
        type="range"
        aria-labelledby={id}
        min={least}
        max={usual}
        step={1 / scale}
        value={value}
        onInput={commit}
      />
      {note && <small>{note}</small>}
    </div>
  );
}

import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { versusText } from '../../text/versus.ts';

const HANDICAPS = { min: 0, max: 200, step: 5 };

interface SliderProps {
  label: string;
  value: number;
  /** The value as it is written. */
  shown?: string;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

export function Slider({ label, value, shown = `${value}`, onChange, ...range }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <label class="caption" for={id}>
        {label}
      </label>
      <b aria-hidden="true">{shown}</b>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function HandicapSlider(props: Pick<SliderProps, 'value' | 'onChange'>): JSX.Element {
  const text = versusText.value.setUp;
  return <Slider label={text.handicap} {...HANDICAPS} shown={text.ofAttack(props.value)} {...props} />;
}

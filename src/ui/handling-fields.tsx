import type { JSX } from 'preact';
import { HANDLING_TIMES, type Handling } from '../engine/options.ts';
import { MAX_HANDLING_SETTING_MS } from '../storage/settings.ts';
import { settingsText } from '../text/settings.ts';
import { Amount } from './amount.tsx';
import { formatNumber } from './format.ts';

const FRAME_MS = 1000 / 60;
const SLIDER_ENDS_MS = { das: 333, arr: 100, softDrop: 100, dasCut: 100, dropGuard: 333 };

interface HandlingFieldsProps {
  handling: Handling;
  onChange(name: keyof Handling, ms: number): void;
}

export function HandlingFields({ handling, onChange }: HandlingFieldsProps): JSX.Element {
  const text = settingsText.value.handling;
  return (
    <>
      {HANDLING_TIMES.map((name) => (
        <Amount
          key={name}
          text={text[name]}
          value={handling[name]}
          usual={SLIDER_ENDS_MS[name]}
          most={MAX_HANDLING_SETTING_MS}
          unit={`ms · ${formatNumber(handling[name] / FRAME_MS, 1)} ${text.frames}`}
          onChange={(ms) => onChange(name, ms)}
        />
      ))}
    </>
  );
}

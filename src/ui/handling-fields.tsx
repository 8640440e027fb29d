import type { JSX } from 'preact';
import { HANDLING_TIMES, type Handling } from '../engine/options.ts';
import type { Services } from '../session/services.ts';
import { FRAME_MS, MAX_HANDLING_SETTING_MS } from '../storage/settings.ts';
import { settingsText } from '../text/settings.ts';
import { Amount } from './amount.tsx';
import { Choice } from './choice.tsx';
import { formatNumber } from './format.ts';
import { Toggle, useSettings } from './setting-fields.tsx';

const SLIDER_ENDS_MS = { das: 333, arr: 100, softDrop: 100, dasCut: 100, dropGuard: 333 };
const SWITCHES = ['keepDas', 'softDropGuard', 'countdownTaps'] as const;

/** To a tenth, which is more than a millisecond: what is typed reads the same afterwards. */
const framesOf = (ms: number): number => Math.round((10 * ms) / FRAME_MS) / 10;

interface HandlingFieldsProps {
  app: Services;
  handling: Handling;
  onChange(changes: Partial<Handling>): void;
}

export function HandlingFields({ app, handling, onChange }: HandlingFieldsProps): JSX.Element {
  const text = settingsText.value.handling;
  const [{ handlingUnit = 'ms' }, change] = useSettings(app);
  const isInFrames = handlingUnit === 'frames';
  const shown = (ms: number): number => (isInFrames ? framesOf(ms) : ms);
  return (
    <>
      <Choice
        label={text.handlingUnit}
        names={text.units}
        value={handlingUnit}
        onChange={(unit) => change({ handlingUnit: unit })}
      />
      {HANDLING_TIMES.map((name) => (
        <Amount
          key={name + isInFrames}
          text={text[name]}
          value={shown(handling[name])}
          decimals={isInFrames ? 1 : 0}
          usual={shown(SLIDER_ENDS_MS[name])}
          most={shown(MAX_HANDLING_SETTING_MS)}
          unit={
            isInFrames
              ? `${text.frames} · ${handling[name]} ms`
              : `ms · ${formatNumber(handling[name] / FRAME_MS, 1)} ${text.frames}`
          }
          onChange={(value) =>
            value !== shown(handling[name]) && onChange({ [name]: Math.round(isInFrames ? value * FRAME_MS : value) })
          }
        />
      ))}
      <div>
        <Choice
          label={text.prefer[0]}
          names={text.preferences}
          value={handling.prefer}
          onChange={(prefer) => onChange({ prefer })}
        />
        <small>{text.preferenceNotes[handling.prefer]}</small>
      </div>
      {SWITCHES.map((name) => (
        <Toggle key={name} text={text[name]} isOn={handling[name]} onChange={(isOn) => onChange({ [name]: isOn })} />
      ))}
    </>
  );
}

import type { JSX } from 'preact';
import { DEFAULT_HANDLING, HANDLING_NAMES, type Handling } from '../../../engine/options.ts';
import { MAX_HANDLING_SETTING_MS } from '../../../storage/settings.ts';
import { settingsText } from '../../../text/settings.ts';
import { formatNumber } from '../../../ui/format.ts';
import { Amount, Options, type SectionProps, Switch, useSettings } from './fields.tsx';
import { TryOut } from './try-out.tsx';

const FRAME_MS = 1000 / 60;
const KICKS = { srs: 'SRS', 'srs+': 'SRS+' };
const SLIDER_ENDS_MS: Handling = { das: 333, arr: 100, softDrop: 100, dasCut: 100, dropGuard: 333 };

export function HandlingSection({ app, play }: SectionProps): JSX.Element {
  const text = settingsText.value.handling;
  const [{ handling }, change] = useSettings(app);
  const set = (name: keyof Handling, ms: number): boolean =>
    app.settings.update((saved) => ({ ...saved, handling: { ...saved.handling, [name]: ms } }));

  return (
    <div class="handling">
      <div class="fields stack">
        {HANDLING_NAMES.map((name) => (
          <Amount
            key={name}
            text={text[name]}
            value={handling[name]}
            usual={SLIDER_ENDS_MS[name]}
            most={MAX_HANDLING_SETTING_MS}
            unit={`ms · ${formatNumber(handling[name] / FRAME_MS, 1)} ${text.frames}`}
            onChange={(ms) => set(name, ms)}
          />
        ))}
        <Switch app={app} name="initialActions" text={text.initialActions} />
        <Options app={app} name="kicks" label={text.kicks} names={KICKS} />
        <div class="spread">
          <small>{text.legend}</small>
          <button type="button" class="button" onClick={() => change({ handling: DEFAULT_HANDLING })}>
            {text.reset}
          </button>
        </div>
      </div>
      <TryOut app={app} play={play} />
    </div>
  );
}

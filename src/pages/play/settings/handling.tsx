import type { JSX } from 'preact';
import type { Handling } from '../../../engine/options.ts';
import { initialHandling } from '../../../storage/settings.ts';
import { settingsText } from '../../../text/settings.ts';
import { HandlingFields } from '../../../ui/handling-fields.tsx';
import { Options, Switch, useSettings } from '../../../ui/setting-fields.tsx';
import { ImportButton } from './import-button.tsx';
import type { SectionProps } from './section-props.ts';
import { TryOut } from './try-out.tsx';

const KICKS = { srs: 'SRS', 'srs+': 'SRS+' };

export function HandlingSection({ app, play }: SectionProps): JSX.Element {
  const text = settingsText.value.handling;
  const [{ handling }, change] = useSettings(app);
  const set = (changes: Partial<Handling>): boolean =>
    app.settings.update((saved) => ({ ...saved, handling: { ...saved.handling, ...changes } }));

  return (
    <div class="handling">
      <div class="fields stack">
        <ImportButton app={app} />
        <HandlingFields app={app} handling={handling} onChange={set} />
        <Switch app={app} name="initialActions" text={text.initialActions} />
        <Options app={app} name="kicks" label={text.kicks} names={KICKS} />
        <div class="spread">
          <small>{text.legend}</small>
          <button
            type="button"
            class="button"
            onClick={() => change({ handling: initialHandling(app.settings.value) })}
          >
            {text.reset}
          </button>
        </div>
      </div>
      <TryOut app={app} play={play} />
    </div>
  );
}

import type { JSX } from 'preact';
import { COUNTDOWN_CUE } from '../../../audio/cues.ts';
import { MAX_LEVEL } from '../../../engine/options.ts';
import { LANGUAGE_NAMES } from '../../../text/language.ts';
import { settingsText } from '../../../text/settings.ts';
import { Amount } from '../../../ui/amount.tsx';
import { Options, Switch, useSettings } from '../../../ui/setting-fields.tsx';
import type { SectionProps } from './section-props.ts';

const TOP_SPEED_LEVEL = 20;

export function GeneralSection({ app, play: { setup } }: SectionProps): JSX.Element {
  const text = settingsText.value.general;
  const [settings, change] = useSettings(app);

  function setVolume(volume: number): void {
    change({ volume });
    app.sound.play(COUNTDOWN_CUE);
  }

  return (
    <div class="fields stack">
      <Amount
        text={text.level}
        value={setup.choices().level}
        least={1}
        usual={TOP_SPEED_LEVEL}
        most={MAX_LEVEL}
        onChange={(level) => setup.choose({ level })}
      />
      <Options app={app} name="countdown" label={text.countdown} names={text.countdowns} />
      <Amount text={text.volume} value={settings.volume} usual={100} unit="%" onChange={setVolume} />
      <Switch app={app} name="muted" text={text.muted} />
      <Options
        app={app}
        name="language"
        label={text.language}
        names={{ auto: text.browserLanguage, ...LANGUAGE_NAMES }}
      />
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { COUNTDOWN_CUE } from '../../../audio/cues.ts';
import { MAX_LEVEL } from '../../../engine/options.ts';
import { playMusicWhile } from '../../../session/music.ts';
import { musicVolumeOf } from '../../../storage/settings.ts';
import { LANGUAGE_NAMES } from '../../../text/language.ts';
import { settingsText } from '../../../text/settings.ts';
import { Amount } from '../../../ui/amount.tsx';
import { Options, Switch, useSettings } from '../../../ui/setting-fields.tsx';
import type { SectionProps } from './section-props.ts';

const TOP_SPEED_LEVEL = 20;
const MUSIC_SAMPLE_MS = 4000;

export function GeneralSection({ app, play: { setup } }: SectionProps): JSX.Element {
  const text = settingsText.value.general;
  const [settings, change] = useSettings(app);
  const musicVolume = musicVolumeOf(settings);
  /** The timer that ends the music which plays while its volume is being set. */
  const sample = useSignal(0);
  useLayoutEffect(
    () =>
      playMusicWhile(
        app,
        () => sample.value !== 0,
        () => [],
      ),
    [app],
  );

  function setMusicVolume(volume: number): void {
    change({ musicVolume: volume });
    clearTimeout(sample.value);
    sample.value = window.setTimeout(() => (sample.value = 0), MUSIC_SAMPLE_MS);
  }

  function setVolume(volume: number): void {
    change({ volume, musicVolume });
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
      <Amount text={text.musicVolume} value={musicVolume} usual={100} unit="%" onChange={setMusicVolume} />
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

import type { JSX } from 'preact';
import { COUNTDOWN_CUE } from '../../../audio/cues.ts';
import { MAX_LEVEL } from '../../../engine/options.ts';
import { Choice } from '../../../ui/choice.tsx';
import { useText } from '../../../ui/language.ts';
import { Amount, type SectionProps, Switch, useSettings } from './fields.tsx';

const TOP_SPEED_LEVEL = 20;

const en = {
  level: ['Starting level', 'For the next game.'],
  countdown: 'Countdown in a modern sprint or ultra',
  countdowns: { full: '3, 2, 1', short: 'Short', none: 'None' },
  volume: ['Volume'],
  muted: ['Mute'],
  language: 'Language',
  languages: { auto: 'As the browser', en: 'English', fr: 'Français' },
};

const fr: typeof en = {
  level: ['Niveau de départ', 'Pour la prochaine partie.'],
  countdown: 'Décompte en sprint et ultra modernes',
  countdowns: { full: '3, 2, 1', short: 'Court', none: 'Aucun' },
  volume: ['Volume'],
  muted: ['Couper le son'],
  language: 'Langue',
  languages: { ...en.languages, auto: 'Du navigateur' },
};

export function GeneralSection({ app, table: { setup } }: SectionProps): JSX.Element {
  const text = useText({ en, fr });
  const [settings, change] = useSettings(app);

  function setVolume(volume: number): void {
    change({ volume });
    app.sound.play(COUNTDOWN_CUE);
  }

  return (
    <div class="fields">
      <Amount
        text={text.level}
        value={setup.choices().level}
        least={1}
        usual={TOP_SPEED_LEVEL}
        most={MAX_LEVEL}
        onChange={(level) => setup.choose({ level })}
      />
      <Choice
        label={text.countdown}
        names={text.countdowns}
        value={settings.countdown}
        onChange={(countdown) => change({ countdown })}
      />
      <Amount text={text.volume} value={settings.volume} usual={100} unit="%" onChange={setVolume} />
      <Switch app={app} name="muted" text={text.muted} />
      <Choice
        label={text.language}
        names={text.languages}
        value={settings.language}
        onChange={(language) => change({ language })}
      />
    </div>
  );
}

import type { JSX } from 'preact';
import { Choice } from '../../../ui/choice.tsx';
import { useText } from '../../../ui/language.ts';
import { LookPicker } from '../../../ui/look-picker.tsx';
import { type SectionProps, Switch, useSettings } from './fields.tsx';

const en = {
  palette: 'Colours',
  palettes: { neon: 'Neon', colorBlind: 'Colour-blind' },
  quality: 'Effects and resolution',
  qualities: { auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low' },
  motion: 'Motion',
  motions: { auto: 'As the system', full: 'Full', reduced: 'Reduced' },
  ghost: ['Ghost piece', 'Shows where the piece will land.'],
  smoothFall: ['Smooth falling', 'The piece glides between rows.'],
  overlay: ['Frame-time overlay', 'Refresh rate, missed frames and key latency.'],
  desynchronized: ['Low-latency canvas', 'Takes effect after a reload. It flickers on some devices.'],
};

const fr: typeof en = {
  palette: 'Couleurs',
  palettes: { neon: 'Néon', colorBlind: 'Daltonisme' },
  quality: 'Effets et résolution',
  qualities: { auto: 'Auto', high: 'Élevés', medium: 'Moyens', low: 'Bas' },
  motion: 'Animations',
  motions: { auto: 'Du système', full: 'Toutes', reduced: 'Réduites' },
  ghost: ['Pièce fantôme', 'Montre où la pièce va se poser.'],
  smoothFall: ['Descente fluide', 'La pièce glisse entre les rangées.'],
  overlay: ['Mesure des images', 'Fréquence, images ratées et latence des touches.'],
  desynchronized: ['Canevas à faible latence', 'Agit après rechargement. Scintille sur certains appareils.'],
};

const SWITCHES = ['ghost', 'smoothFall', 'overlay', 'desynchronized'] as const;

export function DisplaySection({ app }: SectionProps): JSX.Element {
  const text = useText({ en, fr });
  const [settings, change] = useSettings(app);
  return (
    <div class="fields">
      <LookPicker chosen={app.look} />
      <Choice
        label={text.palette}
        names={text.palettes}
        value={settings.palette}
        onChange={(palette) => change({ palette })}
      />
      <Choice
        label={text.quality}
        names={text.qualities}
        value={settings.quality}
        onChange={(quality) => change({ quality })}
      />
      <Choice
        label={text.motion}
        names={text.motions}
        value={settings.motion}
        onChange={(motion) => change({ motion })}
      />
      {SWITCHES.map((name) => (
        <Switch key={name} app={app} name={name} text={text[name]} />
      ))}
    </div>
  );
}

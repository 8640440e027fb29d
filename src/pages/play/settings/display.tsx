import type { JSX } from 'preact';
import { settingsText } from '../../../text/settings.ts';
import { Choice } from '../../../ui/choice.tsx';
import { LookPicker } from '../../../ui/look-picker.tsx';
import { type SectionProps, Switch, useSettings } from './fields.tsx';

const SWITCHES = ['ghost', 'smoothFall', 'overlay', 'desynchronized'] as const;

export function DisplaySection({ app }: SectionProps): JSX.Element {
  const text = settingsText.value.display;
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

import type { JSX } from 'preact';
import { settingsText } from '../../../text/settings.ts';
import { LookPicker } from '../../../ui/look-picker.tsx';
import { Options, Switch } from '../../../ui/setting-fields.tsx';
import type { SectionProps } from './section-props.ts';

const SWITCHES = ['ghost', 'smoothFall', 'overlay'] as const;

export function DisplaySection({ app }: SectionProps): JSX.Element {
  const text = settingsText.value.display;
  const [lowLatency, note] = text.desynchronized;
  return (
    <div class="fields stack">
      <LookPicker chosen={app.look} />
      <Options app={app} name="palette" label={text.palette} names={text.palettes} />
      <Options app={app} name="quality" label={text.quality} names={text.qualities} />
      <Options app={app} name="motion" label={text.motion} names={text.motions} />
      <Switch app={app} name="splits" text={text.splits} initial />
      {SWITCHES.map((name) => (
        <Switch key={name} app={app} name={name} text={text[name]} />
      ))}
      <Switch
        app={app}
        name="desynchronized"
        text={[lowLatency, app.stage.offersLowLatency ? note : text.notOffered]}
      />
    </div>
  );
}

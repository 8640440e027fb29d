import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commandsOf } from '../../input/bindings.ts';
import { PAD_COUNT } from '../../storage/versus-set-up.ts';
import { settingsText } from '../../text/settings.ts';
import { versusText } from '../../text/versus.ts';
import { BindingList } from '../../ui/binding-list.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { HandlingFields } from '../../ui/handling-fields.tsx';
import { Switch } from '../../ui/setting-fields.tsx';
import { changePerson } from './profiles.ts';
import type { ScreenProps } from './screen-props.ts';
import type { PersonName } from './series.ts';
import type { Versus } from './versus.ts';
import '../../ui/settings.css';

const NONE = 'none';

/** Whoever had the chosen pad gets this person's in exchange. */
function PadChoice({ versus: { setUp }, own }: { versus: Versus; own: number }): JSX.Element {
  const text = versusText.value.setUp;
  const before = setUp.value.people[own].pad;
  const pads = Array.from({ length: PAD_COUNT }, (_, pad) => [pad, `${pad + 1}`]);

  function choose(chosen: string): void {
    const pad = chosen === NONE ? null : Number(chosen);
    changePerson(setUp, (person, index) => {
      if (index === own) return { ...person, pad };
      return pad !== null && person.pad === pad ? { ...person, pad: before } : person;
    });
  }

  const names = { ...Object.fromEntries(pads), [NONE]: text.noPad };
  return <Choice<string> label={text.pad} names={names} value={`${before ?? NONE}`} onChange={choose} />;
}

/** One person's keys, pad and handling. Every change is saved as it is made. */
export function ControlsDialog(props: ScreenProps & { who: PersonName; onClose(): void }): JSX.Element {
  const { app, versus, who, onClose } = props;
  const text = settingsText.value;
  const { controls, handling } = text.sections;
  const profile = versus.profiles[who];
  const [section, setSection] = useState<'controls' | 'handling'>('controls');
  return (
    <Dialog title={versusText.value.people[who]} onClose={onClose}>
      <div class="settings stack">
        <Choice
          isLabelHidden
          label={text.section}
          names={{ controls, handling }}
          value={section}
          onChange={setSection}
        />
        {section === 'handling' ? (
          <div class="fields stack">
            <HandlingFields
              handling={profile.handling()}
              onChange={(name, ms) => profile.setHandling({ ...profile.handling(), [name]: ms })}
            />
            <small>{text.handling.legend}</small>
          </div>
        ) : (
          <div class="fields stack">
            {who !== 'alone' && <PadChoice versus={versus} own={who === 'first' ? 0 : 1} />}
            {who !== 'second' && <Switch app={app} name="touchButtons" text={text.controls.touchButtons} />}
            <BindingList
              gamepads={app.gamepads}
              bindings={profile.bindings()}
              commands={commandsOf('versus')}
              onChange={profile.rebind}
            />
            <button type="button" class="button" onClick={profile.resetBindings}>
              {text.controls.reset}
            </button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

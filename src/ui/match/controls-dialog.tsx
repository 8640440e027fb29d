import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commandsOf } from '../../input/bindings.ts';
import type { Services } from '../../session/services.ts';
import { settingsText } from '../../text/settings.ts';
import { BindingList } from '../binding-list.tsx';
import { Choice } from '../choice.tsx';
import { Dialog } from '../dialog.tsx';
import { HandlingFields } from '../handling-fields.tsx';
import { Switch } from '../setting-fields.tsx';
import type { Profile } from './profile.ts';
import '../settings.css';

interface ControlsDialogProps {
  app: Services;
  title: string;
  profile: Profile;
  /** Whether the touch screen is this person's. */
  hasTouch: boolean;
  onClose(): void;
  /** Above their keys. */
  children?: ComponentChildren;
}

/** One person's keys, pad and handling. Every change is saved as it is made. */
export function ControlsDialog({ app, title, profile, hasTouch, onClose, children }: ControlsDialogProps): JSX.Element {
  const text = settingsText.value;
  const { controls, handling } = text.sections;
  const [section, setSection] = useState<'controls' | 'handling'>('controls');
  return (
    <Dialog title={title} onClose={onClose}>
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
              app={app}
              handling={profile.handling()}
              onChange={(changes) => profile.setHandling({ ...profile.handling(), ...changes })}
            />
            <small>{text.handling.legend}</small>
          </div>
        ) : (
          <div class="fields stack">
            {children}
            {hasTouch && <Switch app={app} name="touchButtons" text={text.controls.touchButtons} />}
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

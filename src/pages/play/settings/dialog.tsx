import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useText } from '../../../ui/language.ts';
import { NAMES } from '../../../ui/names.ts';
import type { App } from '../../app.ts';
import type { Table } from '../play-session.ts';
import { ControlsSection } from './controls.tsx';
import { DisplaySection } from './display.tsx';
import { GeneralSection } from './general.tsx';
import { HandlingSection } from './handling.tsx';
import './settings.css';

const SECTIONS = {
  handling: HandlingSection,
  controls: ControlsSection,
  display: DisplaySection,
  general: GeneralSection,
};

const TEXT = {
  en: {
    section: 'Section',
    names: { handling: 'Handling', controls: 'Controls', display: 'Display', general: 'General' },
  },
  fr: {
    section: 'Rubrique',
    names: { handling: 'Maniement', controls: 'Touches', display: 'Image', general: 'Général' },
  },
};

/** Every change is saved as it is made. */
export function SettingsDialog({ app, table, onClose }: { app: App; table: Table; onClose(): void }): JSX.Element {
  const text = useText(TEXT);
  // Handling does nothing for gestures.
  const [section, setSection] = useState<keyof typeof SECTIONS>(
    matchMedia('(pointer: coarse)').matches ? 'display' : 'handling',
  );
  const Section = SECTIONS[section];
  return (
    <Dialog title={useText(NAMES).settings} onClose={onClose}>
      <div class="settings">
        <Choice label={text.section} names={text.names} value={section} onChange={setSection} />
        <Section app={app} table={table} />
      </div>
    </Dialog>
  );
}

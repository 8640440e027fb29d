import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settingsText } from '../../../text/settings.ts';
import { shellText } from '../../../text/shell.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ControlsSection } from './controls.tsx';
import { DisplaySection } from './display.tsx';
import { GeneralSection } from './general.tsx';
import { HandlingSection } from './handling.tsx';
import type { SectionProps } from './section-props.ts';
import '../../../ui/settings.css';

const SECTIONS = {
  handling: HandlingSection,
  controls: ControlsSection,
  display: DisplaySection,
  general: GeneralSection,
};

/** Every change is saved as it is made. */
export function SettingsDialog({ app, play, onClose }: SectionProps & { onClose(): void }): JSX.Element {
  const text = settingsText.value;
  // Handling does nothing for gestures.
  const [section, setSection] = useState<keyof typeof SECTIONS>(
    matchMedia('(pointer: coarse)').matches ? 'display' : 'handling',
  );
  const Section = SECTIONS[section];
  return (
    <Dialog title={shellText.value.settings} onClose={onClose}>
      <div class="settings stack">
        <Choice isLabelHidden label={text.section} names={text.sections} value={section} onChange={setSection} />
        <Section app={app} play={play} />
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { settingsText } from '../../../text/settings.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import type { App } from '../../app.ts';
import { importTtc } from '../../ttc/drop.ts';

export function ImportButton({ app }: { app: App }): JSX.Element {
  const [label, note] = settingsText.value.importTtc;
  const picker = useRef<HTMLInputElement>(null);

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) importTtc(app, [...input.files]);
    // So that the same file can be picked again.
    input.value = '';
  }

  return (
    <div class="row import">
      {/* No `accept`: a phone takes .ttc for a font, and greys the file out. */}
      <input ref={picker} type="file" hidden onChange={onPick} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon path={ICONS.import} />
        {label}
      </button>
      <small>{note}</small>
    </div>
  );
}

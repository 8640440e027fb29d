import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../storage/looks/collections.ts';
import { DEFAULT_PRESETS } from '../../storage/looks/look.ts';
import { nameOfPreset } from '../../storage/looks/presets.ts';
import { savedDrafts } from '../../storage/looks/stores.ts';
import { labText } from '../../text/lab.ts';
import { language } from '../../text/language.ts';
import { looksText } from '../../text/looks.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import { presetOptions } from '../../ui/preset-options.tsx';
import type { LayerEditor } from './layer-editor.ts';
import { NameForm } from './name-form.tsx';
import { isUneditedPreset } from './open-draft.ts';

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

function titleOf({ name, layer, preset }: Draft): string {
  // An edit of the screen "None" is a screen after all.
  if (layer === 'screen' && preset === DEFAULT_PRESETS.screen) return name || looksText.value.layers.screen;
  return name || nameOfPreset(layer, preset);
}

export function SourcePicker({ editor }: { editor: LayerEditor }): JSX.Element {
  const text = labText.value;
  const { layer } = editor;
  const open = editor.draft.value;
  const stored = savedDrafts().value.drafts.filter((draft) => draft.layer === layer);
  // The open draft may be in no store yet, or another tab may have deleted it.
  const drafts = open.editedAt === 0 || stored.some(({ id }) => id === open.id) ? stored : [open, ...stored];
  const dates = new Intl.DateTimeFormat(language.value, WHEN);
  const [isRenaming, setIsRenaming] = useState(false);
  const isPreset = isUneditedPreset(open);

  function rename(name: string): void {
    editor.rename(name);
    setIsRenaming(false);
  }

  function discard(): void {
    const restore = editor.discard();
    const dismiss = notify({
      id: `deleted ${layer} ${open.id}`,
      calm: true,
      text: () => labText.value.draftDeleted(titleOf(open)),
      action: { label: () => labText.value.undo, run: () => [restore(), dismiss()] },
    });
  }

  return (
    <>
      <select aria-label={text.source} value={open.id} onChange={(e) => editor.openById(e.currentTarget.value)}>
        <optgroup label={text.presets}>{presetOptions(layer)}</optgroup>
        {drafts.length > 0 && (
          <optgroup label={text.drafts}>
            {drafts.map((draft) => (
              <option key={draft.id} value={draft.id}>
                {`${titleOf(draft)} · ${dates.format(draft.editedAt)}`}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      <IconButton
        label={text.renameDraft}
        path={ICONS.rename}
        disabled={isPreset}
        onClick={() => setIsRenaming(true)}
      />
      <IconButton label={text.discard} path={ICONS.remove} disabled={isPreset} onClick={discard} />
      {isRenaming && (
        <Dialog title={text.renameDraft} onClose={() => setIsRenaming(false)}>
          <NameForm label={text.draftName} action={text.rename} initial={open.name} onSubmit={rename} />
        </Dialog>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { OpenDraft } from './open-draft.ts';

export function RenameDialog({ openDraft, onClose }: { openDraft: OpenDraft; onClose(): void }): JSX.Element {
  const text = labText.value;
  const [name, setName] = useState(openDraft.draft.value.name);

  function rename(event: Event): void {
    event.preventDefault();
    openDraft.rename(name.trim());
    onClose();
  }

  return (
    <Dialog title={text.renameDraft} onClose={onClose}>
      <form class="look-form inline" onSubmit={rename}>
        <input
          aria-label={text.draftName}
          placeholder={text.draftName}
          maxLength={MAX_NAME_CHARS}
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
          onFocus={(e) => e.currentTarget.select()}
          autofocus
        />
        <button type="submit" class="button primary">
          {text.rename}
        </button>
      </form>
    </Dialog>
  );
}

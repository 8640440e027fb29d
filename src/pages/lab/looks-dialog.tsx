import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_CHARS, mergeLooks } from '../../storage/looks/collections.ts';
import type { Look } from '../../storage/looks/look.ts';
import { savedLooks } from '../../storage/looks/stores.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import type { Lab } from './lab.ts';

/** A name that is taken gets a number: saving never replaces a look. */
function add(look: Look): void {
  savedLooks().update((mine) => mergeLooks(mine, { looks: [look] }));
}

export function LooksDialog({ lab, inGame, onClose }: { lab: Lab; inGame: Look; onClose(): void }): JSX.Element {
  const text = labText.value;
  const { looks } = savedLooks().value;
  const [name, setName] = useState('');
  const [removed, setRemoved] = useState<Look | null>(null);

  function save(event: Event): void {
    event.preventDefault();
    add(lab.look(name.trim()));
    setName('');
  }

  function remove(look: Look): void {
    savedLooks().update((mine) => ({ looks: mine.looks.filter((other) => other.name !== look.name) }));
    setRemoved(look);
  }

  const opener = (look: Look, shownName: string): JSX.Element => (
    <>
      <span>{shownName}</span>
      <button
        type="button"
        class="button"
        aria-label={`${text.open} ${shownName}`}
        onClick={() => [lab.open(look), onClose()]}
      >
        {text.open}
      </button>
    </>
  );

  return (
    <Dialog title={text.looks} onClose={onClose}>
      <p class="dim">{text.noLooks}</p>
      <form class="look-form inline" onSubmit={save}>
        <input
          aria-label={text.lookName}
          placeholder={text.lookName}
          maxLength={MAX_NAME_CHARS}
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
          autofocus
        />
        <button type="submit" class="button primary" disabled={name.trim() === ''}>
          {text.save}
        </button>
      </form>
      <ul class="look-list">
        {looks.map((look) => (
          <li key={look.name} class="inline">
            {opener(look, look.name)}
            <IconButton label={`${text.remove} ${look.name}`} path={ICONS.remove} onClick={() => remove(look)} />
          </li>
        ))}
        {removed && (
          <li class="inline">
            <del class="dim">{removed.name}</del>
            <button type="button" class="button" onClick={() => [add(removed), setRemoved(null)]}>
              {text.undo}
            </button>
          </li>
        )}
        <li class="inline dim">{opener(inGame, text.inGame)}</li>
      </ul>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { restoreLook } from '../../storage/looks/collections.ts';
import type { Look } from '../../storage/looks/look.ts';
import { savedLooks } from '../../storage/looks/stores.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ICONS, Icon, IconButton } from '../../ui/icon.tsx';
import { chooseFiles } from './choose-files.ts';
import { importFiles } from './import-files.ts';
import type { Lab } from './lab.ts';
import { exportLook } from './look-file.ts';
import { NameForm } from './name-form.tsx';

/** A deleted look keeps its row, so that no other moves under the pointer. */
interface Removed {
  look: Look;
  index: number;
}

export function LooksDialog({ lab, inGame, onClose }: { lab: Lab; inGame: Look; onClose(): void }): JSX.Element {
  const text = labText.value;
  const { looks } = savedLooks().value;
  const [removed, setRemoved] = useState<readonly Removed[]>([]);
  const rows = removed.reduce((list, { look, index }) => list.toSpliced(index, 0, look), looks);
  const isRemoved = (look: Look): boolean => removed.some((one) => one.look === look);

  function remove(look: Look, index: number, { currentTarget }: MouseEvent): void {
    savedLooks().update((mine) => ({ looks: mine.looks.filter((other) => other.name !== look.name) }));
    setRemoved([...removed, { look: { ...look }, index }].sort((a, b) => a.index - b.index));
    // Delete is about to be disabled, and the button beside it to become Undo.
    ((currentTarget as HTMLElement).previousElementSibling as HTMLElement).focus();
  }

  function restore(look: Look, index: number): void {
    const above = rows.slice(0, index).filter((other) => !isRemoved(other));
    savedLooks().update((mine) => restoreLook(mine, look, above.length));
    setRemoved(removed.filter((one) => one.look !== look));
  }

  function open(look: Look): void {
    lab.open(look);
    onClose();
  }

  async function importFolder(): Promise<void> {
    const files = await chooseFiles({ webkitdirectory: true });
    if (files.length > 0) onClose();
    await importFiles(lab, files);
  }

  /** Undo turns into Open, which the second half of a double click must not press. */
  const action = (label: string, lookName: string, run: () => void): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`${label} ${lookName}`}
      onClick={({ detail }) => detail < 2 && run()}
    >
      {label}
    </button>
  );

  return (
    <Dialog title={text.looks} onClose={onClose}>
      <p class="dim">{text.noLooks}</p>
      <NameForm label={text.lookName} action={text.save} onSubmit={lab.save} />
      <ul class="look-list">
        {rows.map((look, index) => (
          <li key={index} class="inline">
            {isRemoved(look) ? <del class="dim">{look.name}</del> : <span>{look.name}</span>}
            {isRemoved(look)
              ? action(text.undo, look.name, () => restore(look, index))
              : action(text.open, look.name, () => open(look))}
            <IconButton
              label={`${text.remove} ${look.name}`}
              path={ICONS.remove}
              disabled={isRemoved(look)}
              onClick={(event) => event.detail < 2 && remove(look, index, event)}
            />
          </li>
        ))}
        <li class="inline dim">
          <span>{text.inGame}</span>
          {action(text.open, text.inGame, () => open(inGame))}
        </li>
      </ul>
      <div class="row fill">
        <button type="button" class="button" onClick={({ detail }) => detail < 2 && exportLook(lab.look())}>
          <Icon path={ICONS.export} />
          {text.exportLook}
        </button>
        <button type="button" class="button" onClick={({ detail }) => detail < 2 && importFolder()}>
          <Icon path={ICONS.import} />
          {text.importFolder}
        </button>
      </div>
    </Dialog>
  );
}

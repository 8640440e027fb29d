import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportedShader } from '../../shader/import/imported.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { dismissImport, importToPick, openImported } from './import-files.ts';
import type { Lab } from './lab.ts';
import { textOfRefusal } from './refusal.ts';

const MOST_ROWS = 100;

/** Lists the shaders of an import that held too many to open. */
export function ImportPicker({ lab }: { lab: Lab }): JSX.Element | null {
  const text = labText.value;
  const [sought, setSought] = useState('');
  if (!importToPick.value) return null;
  const { shaders: all, refusals } = importToPick.value;
  const isSought = (words: string): boolean => words.toLowerCase().includes(sought.trim().toLowerCase());
  const matches = all.filter(({ name, file }) => isSought(`${name} ${file}`));
  const refused = refusals.filter(({ file }) => isSought(file));
  const unlisted = Math.max(matches.length - MOST_ROWS, 0) + Math.max(refused.length - MOST_ROWS, 0);

  function close(): void {
    setSought('');
    dismissImport();
  }

  function pick(shader: ImportedShader): void {
    close();
    openImported(lab, shader);
  }

  return (
    <Dialog title={text.pickShader(all.length)} onClose={close}>
      <div class="look-form inline">
        <input
          type="search"
          aria-label={text.findShader}
          placeholder={text.findShader}
          onInput={(e) => setSought(e.currentTarget.value)}
          autofocus
        />
      </div>
      {refusals.length > 0 && <p class="note">{text.refusedBelow(refusals.length)}</p>}
      <ul class="look-list import-list">
        {matches.slice(0, MOST_ROWS).map((shader) => (
          <li key={all.indexOf(shader)} class="inline">
            <span>
              {shader.name} <small class="dim">{shader.file}</small>
            </span>
            <button
              type="button"
              class="button"
              aria-label={`${text.open} ${shader.name}`}
              onClick={() => pick(shader)}
            >
              {text.open}
            </button>
          </li>
        ))}
        {refused.slice(0, MOST_ROWS).map((refusal) => (
          <li key={`refused ${refusals.indexOf(refusal)}`}>
            <p class="note caution">{textOfRefusal(text.theFile(refusal.file), refusal)}</p>
          </li>
        ))}
      </ul>
      {matches.length + refused.length === 0 && <p class="dim">{text.noneFound}</p>}
      {unlisted > 0 && <p class="dim">{text.moreFound(unlisted)}</p>}
    </Dialog>
  );
}

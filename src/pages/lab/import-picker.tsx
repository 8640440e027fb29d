import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportedShader } from '../../shader/import/imported.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { dismissImport, openImported, shadersToPick } from './import-files.ts';
import type { Lab } from './lab.ts';

const MOST_ROWS = 100;

/** Lists the shaders of an import that held too many to open. */
export function ImportPicker({ lab }: { lab: Lab }): JSX.Element | null {
  const text = labText.value;
  const [sought, setSought] = useState('');
  const all = shadersToPick.value;
  if (all.length === 0) return null;
  const matches = all.filter(({ name, file }) => `${name} ${file}`.toLowerCase().includes(sought.toLowerCase()));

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
      <ul class="look-list">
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
      </ul>
      {matches.length > MOST_ROWS && <p class="dim">{text.moreFound(matches.length - MOST_ROWS)}</p>}
    </Dialog>
  );
}

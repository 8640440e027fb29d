import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Layer } from '../../shader/layers.ts';
import { labText } from '../../text/lab.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { ENTRIES } from '../../ui/shader-problem-text.ts';
import { BLOCK_FIELDS, INPUTS, type Input, PRAGMAS } from './editor/words.ts';

function Section({ title, rows }: { title: string; rows: readonly Input[] }): JSX.Element {
  return (
    <>
      <h3 class="caption">{title}</h3>
      <dl>
        {rows.map(({ type, name, meaning }) => (
          <div key={name}>
            <dt>
              <i>{type}</i> {name}
            </dt>
            <dd class="dim">{labText.value.meanings[meaning]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A button that opens the list of all that a shader of this layer can read and ask for. */
export function Reference({ layer }: { layer: Layer }): JSX.Element {
  const text = labText.value;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton label={text.reference} path={ICONS.help} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={text.reference} onClose={() => setIsOpen(false)}>
          <div class="reference stack">
            <code>{ENTRIES[layer]}</code>
            <p class="dim">{text.entries[layer]}</p>
            {layer === 'block' && <Section title="Block" rows={BLOCK_FIELDS} />}
            <Section title={text.inputs} rows={INPUTS[layer]} />
            <Section title={text.pragmas} rows={PRAGMAS[layer]} />
          </div>
        </Dialog>
      )}
    </>
  );
}

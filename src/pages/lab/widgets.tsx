import type { JSX } from 'preact';
import type { Parameter, Tunable } from '../../shader/pragmas.ts';
import { isHeading } from '../../shader/prepare.ts';
import { tunedValue, type Values } from '../../shader/values.ts';
import { labText } from '../../text/lab.ts';
import { looksText } from '../../text/looks.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import type { LayerEditor } from './layer-editor.ts';

/** Every uniform could be a widget, but no GPU has many more than this. */
const MOST_WIDGETS = 1024;

/** Where the pragma gives none, a power of ten that makes a hundred steps or more. */
function stepOf({ step, min, max }: Parameter): number {
  return step ?? Number(`1e${Math.floor(Math.log10(max - min)) - 2}`);
}

function otherValues({ draft }: LayerEditor, { id }: Tunable): Values {
  const { [id]: _, ...others } = draft.value.values;
  return others;
}

function Widget({ tunable, editor }: { tunable: Tunable; editor: LayerEditor }): JSX.Element {
  const text = labText.value;
  const value = tunedValue(tunable, editor.draft.value.values);
  const set = (next: number | string): void => editor.tune({ ...otherValues(editor, tunable), [tunable.id]: next });
  const { sliders } = looksText.value;
  const written = tunable.description.trim() || tunable.id;
  const name = Object.hasOwn(sliders, written) ? sliders[written] : written;
  const range = tunable.type === 'parameter' && { min: tunable.min, max: tunable.max, step: stepOf(tunable) };
  const typed = ({ valueAsNumber }: HTMLInputElement): void => {
    if (Number.isFinite(valueAsNumber)) set(valueAsNumber);
  };
  return (
    <div class="widget">
      <span title={`${tunable.id}: ${name}`}>{name}</span>
      {range ? (
        <>
          <input type="range" aria-label={name} {...range} value={value} onInput={(e) => typed(e.currentTarget)} />
          <input
            type="number"
            aria-label={`${name}, ${text.value}`}
            {...range}
            step="any"
            value={value}
            onChange={(e) => typed(e.currentTarget)}
          />
        </>
      ) : (
        <>
          <input type="color" aria-label={name} value={value} onInput={(e) => set(e.currentTarget.value)} />
          <code>{value}</code>
        </>
      )}
      <IconButton
        label={`${text.reset} ${name}`}
        path={ICONS.rotateCcw}
        disabled={value === tunable.initial}
        onClick={() => editor.tune(otherValues(editor, tunable))}
      />
    </div>
  );
}

export function Widgets({ editor }: { editor: LayerEditor }): JSX.Element {
  const text = labText.value;
  const { values } = editor.draft.value;
  const widgets = editor.widgets.value;
  return (
    <section class="widgets" aria-label={text.widgets}>
      {widgets.length === 0 && <p class="dim">{text.noWidgets}</p>}
      {widgets.slice(0, MOST_WIDGETS).map((tunable) =>
        isHeading(tunable) ? (
          <p key={tunable.line} class="caption">
            {tunable.description}
          </p>
        ) : (
          <Widget key={tunable.id} tunable={tunable} editor={editor} />
        ),
      )}
      {Object.keys(values).length > 0 && (
        <button type="button" class="reset-all" onClick={() => editor.tune({})}>
          {text.resetAll}
        </button>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { Choice } from '../../../ui/choice.tsx';
import { formatNumber } from '../../../ui/format.ts';
import {
  CANVAS,
  CONTENDERS,
  type ContenderName,
  LARGEST_CELL_PX,
  readCanvasSize,
  readSize,
  SIZES,
  writeCanvasSize,
} from '../plan.ts';
import { type Form, hasBadCell } from './form.ts';
import { hasFailed, type LookChoice } from './look-choices.ts';

const COMMON_CANVASES = ['1280x720', '1920x1080', '2560x1440', '3840x2160'];

interface SetupProps {
  form: Form;
  looks: readonly LookChoice[];
  isLocked: boolean;
  onChange(form: Form): void;
}

export function Alert({ text }: { text: string }): JSX.Element {
  return (
    <p class="note caution" role="alert">
      {text}
    </p>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  problem: string | false;
  onInput(value: string): void;
  placeholder?: string;
  /** The id of a list of suggestions. A field without one takes a number. */
  list?: string;
}

function TextField({ label, problem, onInput, ...input }: TextFieldProps): JSX.Element {
  return (
    <>
      <label class="bench-field spread">
        {label}
        <input
          {...input}
          type="text"
          inputMode={input.list ? 'text' : 'numeric'}
          aria-invalid={problem !== false}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      {problem && <Alert text={problem} />}
    </>
  );
}

function SizeFields({ form, onChange }: SetupProps): JSX.Element {
  const text = benchText.value;
  const { scene, sizes } = form;
  const { least, most } = SIZES[scene];
  return (
    <>
      {least < most && (
        <TextField
          label={scene === 'wall' ? text.games : text.blocks}
          value={sizes[scene]}
          problem={readSize(scene, sizes[scene]) === null && text.badSize(formatNumber(least), formatNumber(most))}
          onInput={(size) => onChange({ ...form, sizes: { ...sizes, [scene]: size } })}
        />
      )}
      <TextField
        label={text.canvas}
        value={form.canvas}
        list="bench-canvases"
        problem={
          !readCanvasSize(form.canvas) && text.badCanvas(writeCanvasSize(CANVAS.least), writeCanvasSize(CANVAS.most))
        }
        onInput={(canvas) => onChange({ ...form, canvas })}
      />
      <datalist id="bench-canvases">
        {COMMON_CANVASES.map((size) => (
          <option key={size} value={size} />
        ))}
      </datalist>
      <TextField
        label={text.cell}
        value={form.cell}
        placeholder={text.ownCell}
        problem={hasBadCell(form) && text.badSize('1', formatNumber(LARGEST_CELL_PX[scene]))}
        onInput={(cell) => onChange({ ...form, cell })}
      />
    </>
  );
}

function LookField({ form, looks, onChange }: SetupProps): JSX.Element {
  const text = benchText.value;
  const groups = [...new Set(looks.map(({ group }) => group))];
  return (
    <label class="bench-field spread">
      {text.look}
      <select
        value={(looks.find(({ id }) => id === form.look) ?? looks[0]).id}
        onChange={({ currentTarget }) => onChange({ ...form, look: currentTarget.value })}
      >
        {groups.map((group) => (
          <optgroup key={group} label={text.lookGroups[group]}>
            {looks
              .filter((look) => look.group === group)
              .map((look) => (
                <option key={look.id} value={look.id} disabled={hasFailed(look)}>
                  {look.name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function Setup(props: SetupProps): JSX.Element {
  const { form, isLocked, onChange } = props;
  const text = benchText.value;
  const toggle = (name: ContenderName): void =>
    onChange({ ...form, contenders: CONTENDERS.filter((one) => form.contenders.includes(one) !== (one === name)) });

  return (
    <fieldset class="stack" disabled={isLocked}>
      <Choice
        label={text.scene}
        names={text.scenes}
        value={form.scene}
        onChange={(scene) => onChange({ ...form, scene })}
      />
      <p class="note">{text.sceneNotes[form.scene]}</p>
      <div class="bench-sizes stack">
        <SizeFields {...props} />
        <LookField {...props} />
      </div>
      <fieldset class="chips row">
        <legend class="caption">{text.contenders}</legend>
        {CONTENDERS.map((name) => (
          <button key={name} type="button" aria-pressed={form.contenders.includes(name)} onClick={() => toggle(name)}>
            {name}
          </button>
        ))}
      </fieldset>
      {form.contenders.length === 0 && <Alert text={text.noContender} />}
      {(['sweep', 'ramp'] as const).map((extra) => (
        <label key={extra} class="bench-field spread">
          {text[extra]}
          <input type="checkbox" checked={form[extra]} onChange={() => onChange({ ...form, [extra]: !form[extra] })} />
        </label>
      ))}
    </fieldset>
  );
}

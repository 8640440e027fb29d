import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { Choice } from '../../../ui/choice.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { CONTENDERS, type ContenderName, type Plan, readSize, type SceneName, SIZES, USUAL_VIEW } from '../plan.ts';

/** The form as it stands, which may not make a plan yet. */
export interface Form {
  scene: SceneName;
  sizes: Record<SceneName, string>;
  contenders: readonly ContenderName[];
  ramp: boolean;
}

export const DEFAULT_FORM: Form = {
  scene: 'board',
  sizes: { board: String(SIZES.board.usual), storm: String(SIZES.storm.usual), wall: String(SIZES.wall.usual) },
  contenders: CONTENDERS,
  ramp: false,
};

export function planOf({ scene, sizes, contenders, ramp }: Form): Plan | null {
  const size = readSize(scene, sizes[scene]);
  return size === null || contenders.length === 0
    ? null
    : { scene, size, contenders, ramp, shader: null, ...USUAL_VIEW };
}

interface SetupProps {
  form: Form;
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

function SizeField({ form, onChange }: SetupProps): JSX.Element {
  const text = benchText.value;
  const { scene, sizes } = form;
  const isBad = readSize(scene, sizes[scene]) === null;
  return (
    <>
      <label class="bench-field spread">
        {scene === 'wall' ? text.games : text.blocks}
        <input
          type="text"
          inputMode="numeric"
          value={sizes[scene]}
          aria-invalid={isBad}
          onInput={({ currentTarget }) => onChange({ ...form, sizes: { ...sizes, [scene]: currentTarget.value } })}
        />
      </label>
      {isBad && <Alert text={text.badSize(formatNumber(SIZES[scene].least), formatNumber(SIZES[scene].most))} />}
    </>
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
      {form.scene !== 'board' && <SizeField {...props} />}
      <fieldset class="chips row">
        <legend class="caption">{text.contenders}</legend>
        {CONTENDERS.map((name) => (
          <button key={name} type="button" aria-pressed={form.contenders.includes(name)} onClick={() => toggle(name)}>
            {name}
          </button>
        ))}
      </fieldset>
      {form.contenders.length === 0 && <Alert text={text.noContender} />}
      <label class="bench-field spread">
        {text.ramp}
        <input type="checkbox" checked={form.ramp} onChange={() => onChange({ ...form, ramp: !form.ramp })} />
      </label>
    </fieldset>
  );
}

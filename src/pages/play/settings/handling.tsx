import type { JSX } from 'preact';
import { DEFAULT_HANDLING, HANDLING_NAMES, type Handling } from '../../../engine/options.ts';
import { MAX_HANDLING_SETTING_MS } from '../../../storage/settings.ts';
import { Choice } from '../../../ui/choice.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { useText } from '../../../ui/language.ts';
import { Amount, type SectionProps, Switch, useSettings } from './fields.tsx';
import { TryOut } from './try-out.tsx';

const FRAME_MS = 1000 / 60;
const KICKS = { srs: 'SRS', 'srs+': 'SRS+' };
const SLIDER_ENDS_MS: Handling = { das: 333, arr: 100, softDrop: 100, dasCut: 100, dropGuard: 333 };

const en = {
  das: ['DAS', 'From a press to its first repeat.'],
  arr: ['ARR', 'Between repeats. 0 slides to the wall.'],
  softDrop: ['Soft drop', 'Between rows. 0 falls at once.'],
  dasCut: ['DAS cut', 'Pauses the repeat after a turn or a new piece.'],
  dropGuard: ['Drop guard', 'Ignores a hard drop just after a piece locks by itself.'],
  initialActions: ['Held turn and hold', 'A key already down applies when a piece appears.'],
  kicks: 'Kicks in modern, from the next game',
  frames: 'F',
  legend: 'F is a frame at 60 Hz.',
  reset: 'Reset handling',
};

const fr: typeof en = {
  das: ['DAS', 'De l’appui à la première répétition.'],
  arr: ['ARR', 'Entre deux répétitions. 0 glisse au mur.'],
  softDrop: ['Descente', 'Entre deux rangées. 0 descend d’un coup.'],
  dasCut: ['Coupure du DAS', 'Suspend la répétition après un pivot ou une pièce.'],
  dropGuard: ['Garde de chute', 'Ignore une chute juste après un verrouillage spontané.'],
  initialActions: ['Pivot et réserve tenus', 'Une touche déjà enfoncée agit dès que la pièce paraît.'],
  kicks: 'Rebonds en moderne, dès la prochaine partie',
  frames: 'im.',
  legend: 'im.\u00a0: images à 60 Hz.',
  reset: 'Valeurs par défaut',
};

export function HandlingSection({ app, table }: SectionProps): JSX.Element {
  const text = useText({ en, fr });
  const [{ handling, kicks }, change] = useSettings(app);
  const set = (name: keyof Handling, ms: number): void =>
    app.settings.update((saved) => ({ ...saved, handling: { ...saved.handling, [name]: ms } }));

  return (
    <div class="handling">
      <div class="fields">
        {HANDLING_NAMES.map((name) => (
          <Amount
            key={name}
            text={text[name]}
            value={handling[name]}
            usual={SLIDER_ENDS_MS[name]}
            most={MAX_HANDLING_SETTING_MS}
            unit={`ms · ${formatNumber(handling[name] / FRAME_MS, 1)} ${text.frames}`}
            onChange={(ms) => set(name, ms)}
          />
        ))}
        <Switch app={app} name="initialActions" text={text.initialActions} />
        <Choice label={text.kicks} names={KICKS} value={kicks} onChange={(next) => change({ kicks: next })} />
        <div class="panel-head">
          <small>{text.legend}</small>
          <button type="button" class="button" onClick={() => change({ handling: DEFAULT_HANDLING })}>
            {text.reset}
          </button>
        </div>
      </div>
      <TryOut app={app} table={table} />
    </div>
  );
}

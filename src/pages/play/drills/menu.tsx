import type { JSX } from 'preact';
import { drillsText } from '../../../text/drills.ts';
import { playText } from '../../../text/play.ts';
import { shellText } from '../../../text/shell.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { menuRules } from '../../../ui/game-text.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import { clearDrill, openerDrill } from '../practice/drills/menu-drills.tsx';
import type { DescribeDrill, Drill, Variant } from './drill.ts';
import { cheeseDrill, finesseDrill, sprintDrill } from './mode-drills.ts';
import './menu.css';

/** In the menu's order. */
const DRILLS: DescribeDrill[] = [sprintDrill, cheeseDrill, finesseDrill, openerDrill, clearDrill];

const CELL_CLASSES: Record<string, string> = { o: 'lit', '#': 'grey', '+': 'outlined' };

function Picture({ picture }: Pick<Drill, 'picture'>): JSX.Element {
  const cells = picture.split('/').flatMap((marks, row) => [...marks].map((mark, col) => ({ mark, row, col })));
  return (
    <svg viewBox="-0.1 -0.1 5 5" aria-hidden="true">
      {cells.map(
        ({ mark, row, col }) =>
          CELL_CLASSES[mark] && (
            <rect key={`${row} ${col}`} class={CELL_CLASSES[mark]} x={col} y={row} width="0.8" height="0.8" rx="0.16" />
          ),
      )}
    </svg>
  );
}

/** Every drill, with a button and a record for each of its sizes. A button starts it. */
export function DrillsMenu({ app, play, onClose }: { app: App; play: Play; onClose(): void }): JSX.Element {
  const names = shellText.value;

  function variantButton(drill: Drill, { label, best, hasRecord = true, picture, start }: Variant): JSX.Element {
    function onClick(event: MouseEvent): void {
      onClose();
      start(event.timeStamp);
    }
    const record = best ? `${names.figures.best} ${best}` : drillsText.value.noRecord;
    return (
      <button
        key={label}
        type="button"
        aria-label={`${drill.name}, ${label}${hasRecord ? `. ${record}` : ''}`}
        onClick={onClick}
      >
        {picture}
        {label}
        {hasRecord && <small class={best ? 'caution' : 'dim'}>{best ?? '–'}</small>}
      </button>
    );
  }

  return (
    <Dialog title={playText.value.drills} onClose={onClose}>
      <Choice
        label={playText.value.ready.rules}
        isLabelHidden
        names={menuRules() as typeof names.rules}
        value={play.setup.choices().rules}
        onChange={(rules) => play.setup.choose({ rules })}
      />
      <ul class="drills">
        {DRILLS.map((describe) => describe(app, play)).map((drill) => (
          <li key={drill.name} style={{ '--color': drill.color }}>
            <Picture picture={drill.picture} />
            <div>
              <h3 class="neon">{drill.name}</h3>
              <p class="note">{drill.about}</p>
            </div>
            <div class="variants">{drill.variants.map((variant) => variantButton(drill, variant))}</div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

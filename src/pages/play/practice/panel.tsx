import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KIND_LETTERS } from '../../../engine/pieces.ts';
import { isInPlay } from '../../../session/steps.ts';
import { practiceText } from '../../../text/practice.ts';
import { solverText } from '../../../text/solver.ts';
import { Icon } from '../../../ui/icon.tsx';
import { copyLink, linkTo } from '../../../ui/share-link.ts';
import { writeLink } from '../link.ts';
import { FumenDialog } from './fumen-dialog.tsx';
import { EMPTY, optionsAt } from './position.ts';
import type { PracticeProps } from './practice.ts';
import { QueueDialog } from './queue-dialog.tsx';
import type { ClearCheck } from './solver/clear-check.ts';
import { Swatch } from './swatch.tsx';
import { LeaveButton, ToolBar } from './tool-bar.tsx';

/** Servers refuse a longer address. */
const MAX_LINKED_PIECES = 4000;
const CLEAR_ICON = 'M11 4l1.8 5.2L18 11l-5.2 1.8L11 18l-1.8-5.2L4 11l5.2-1.8zM19 16v5M16.5 18.5h5';

/** The tools of practice: beside the well, or on a tall screen under it. */
export function Panel({ check, ...props }: PracticeProps & { check: ClearCheck }): JSX.Element {
  const { app, play, practice, brush } = props;
  const { screens } = play;
  const text = practiceText.value;
  const checkText = solverText.value.check;
  const { palette } = app.settings.value;
  const chosen = brush.value;
  const [dialog, setDialog] = useState<'queue' | 'fumen' | null>(null);
  const isRunning = isInPlay(screens.current.value.step);

  function share(): void {
    const { rules, mode, seed, level, board, fullRows, queue, held } = optionsAt(practice.state.value.world);
    const pieces = { ...(queue && { queue: queue.slice(0, MAX_LINKED_PIECES) }), ...(held && { held }) };
    copyLink(linkTo(writeLink('', { rules, mode, seed, level, board, ...(fullRows && { fullRows }), ...pieces })));
  }

  const pausing = (run: () => void) => (): void => {
    screens.pause(performance.now());
    run();
  };
  const button = (label: string, run: () => void): JSX.Element => (
    <button type="button" class="button" onClick={pausing(run)}>
      {label}
    </button>
  );

  return (
    <aside class={isRunning ? 'practice running' : 'practice'} aria-label={text.title}>
      <div class="about">
        <h2 class="neon">{text.title}</h2>
        <p class="dim">{text.about}</p>
      </div>
      <ToolBar {...props} tools={['undo', 'redo', 'askHint', 'toggleGravity', 'restart', 'freshBag']}>
        <button
          type="button"
          class="button wide editing"
          title={`${checkText.label}. ${checkText.assumes}`}
          aria-pressed={check.isOn.value}
          onClick={() => (check.isOn.value = !check.isOn.value)}
        >
          <Icon path={CLEAR_ICON} />
          <span>{checkText.label}</span>
        </button>
      </ToolBar>
      <fieldset class="editing brushes">
        <legend class="caption">{text.brush}</legend>
        <div class="swatches">
          {[...KIND_LETTERS, EMPTY].map((mark) => (
            <Swatch
              key={mark}
              mark={mark}
              palette={palette}
              isChosen={mark === chosen}
              onClick={pausing(() => (brush.value = mark))}
            />
          ))}
        </div>
        <p class="dim">{text.brushHint}</p>
      </fieldset>
      <div class="editing position fill">
        {button(text.clear, () => practice.setUp({ board: [] }))}
        {button(text.queue, () => setDialog('queue'))}
        {button(text.fumen, () => setDialog('fumen'))}
        {button(text.link, share)}
        <LeaveButton label={text.leave} leave={props.leave} />
      </div>
      {dialog === 'queue' && <QueueDialog {...props} onClose={() => setDialog(null)} />}
      {dialog === 'fumen' && <FumenDialog {...props} onClose={() => setDialog(null)} />}
    </aside>
  );
}

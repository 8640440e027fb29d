import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { stageOf, stagesIn } from '../../../../bot/target.ts';
import { isInPlay } from '../../../../session/steps.ts';
import { solverText } from '../../../../text/solver.ts';
import type { PracticeProps } from '../practice.ts';
import { LeaveButton, ToolBar } from '../tool-bar.tsx';
import { BoardPicture, greyed } from './board-picture.tsx';
import { targetOf } from './choice-target.ts';
import type { DrillChoice } from './drill-choice.ts';
import { DrillDialog } from './drill-dialog.tsx';
import { nameOf } from './drill-variants.tsx';

const MOST_PICTURES = 4;

type DrillPanelProps = PracticeProps & {
  /** Null while the first is being chosen. */
  choice: ReadonlySignal<DrillChoice | null>;
  choose(choice: DrillChoice): void;
};

/** Takes the place of practice's panel in a drill. */
export function DrillPanel(props: DrillPanelProps): JSX.Element {
  const { app, play, leave } = props;
  const text = solverText.value;
  const choice = props.choice.value;
  const opener = choice?.type === 'clears' ? null : choice;
  const isClears = choice?.type === 'clears';
  const [isChoosing, setChoosing] = useState(!choice);
  const stages = useMemo(() => {
    const read = opener && targetOf(opener);
    if (!read || typeof read === 'string') return [];
    return Array.from({ length: Math.min(stagesIn(read.target), MOST_PICTURES) }, (_, at) => stageOf(read.target, at));
  }, [opener]);

  function openDialog(): void {
    play.screens.pause(performance.now());
    setChoosing(true);
  }

  function choose(next: DrillChoice): void {
    setChoosing(false);
    (document.activeElement as HTMLElement | null)?.blur();
    props.choose(next);
  }

  return (
    <aside
      class={isInPlay(play.screens.current.value.step) ? 'practice drill running' : 'practice drill'}
      aria-label={text[isClears ? 'clears' : 'openers'].title}
    >
      <div class="about">
        <h2 class="neon">{choice ? nameOf(choice) : text.openers.title}</h2>
        <p class="dim">{text[isClears ? 'clears' : 'openers'].rules}</p>
        <div class="stages">
          {stages.map(({ placed, wanted }, index) => (
            <BoardPicture key={index} app={app} blocks={[...greyed(placed), ...wanted]} />
          ))}
        </div>
      </div>
      <ToolBar
        {...props}
        tools={['undo', 'toggleGravity', 'restart', 'freshBag', ...(isClears ? (['askHint'] as const) : [])]}
      />
      <div class="editing position fill">
        <button type="button" class="button" onClick={openDialog}>
          {text.change}
        </button>
        {opener && (
          <button
            type="button"
            class="button"
            aria-pressed={opener.isMirrored ?? false}
            onClick={() => choose({ ...opener, isMirrored: !opener.isMirrored })}
          >
            {text.openers.mirror}
          </button>
        )}
        <LeaveButton label={text.leave} leave={leave} />
      </div>
      {isChoosing && (
        <DrillDialog app={app} current={choice} onChoose={choose} onClose={choice ? () => setChoosing(false) : leave} />
      )}
    </aside>
  );
}

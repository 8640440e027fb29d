import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { stageOf } from '../../../../bot/target.ts';
import { practiceText } from '../../../../text/practice.ts';
import { solverText } from '../../../../text/solver.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { App } from '../../../app.ts';
import { readFumen } from '../fumen.ts';
import { PageField } from '../fumen-dialog.tsx';
import { reportSolverFailure } from '../solver/clear-check.ts';
import { createSolverThread } from '../solver/solver-thread.ts';
import { BoardPicture, greyed } from './board-picture.tsx';
import { targetOf } from './choice-target.ts';
import type { DrillChoice } from './drill-choice.ts';
import { variantsOf } from './drill-variants.tsx';
import { movementFor } from './tries.ts';

interface ChooserProps {
  app: App;
  /** Null before the first is chosen. */
  current: DrillChoice | null;
  onChoose(choice: DrillChoice): void;
}

function FumenForm({ app, current, onChoose }: ChooserProps): JSX.Element {
  const text = solverText.value.openers;
  const [code, setCode] = useState(current?.type === 'fumen' ? current.code : '');
  const [pageNumber, setPageNumber] = useState(current?.type === 'fumen' ? `${current.page + 1}` : '1');
  const [isUnbuildable, setUnbuildable] = useState(false);
  const [wasSubmitted, setSubmitted] = useState(false);
  const thread = useMemo(() => createSolverThread(reportSolverFailure), []);
  const fumen = useMemo(() => readFumen(code), [code]);
  const pageCount = typeof fumen === 'string' ? 1 : fumen.pageCount;
  const page = Math.min(Math.max(Math.floor(Number(pageNumber)) || 1, 1), pageCount) - 1;
  const read = useMemo(() => targetOf({ type: 'fumen', code, page }), [code, page]);
  useLayoutEffect(() => {
    setUnbuildable(false);
    return thread.stop;
  }, [thread, read]);

  function type(typed: string): void {
    const next = readFumen(typed);
    setCode(typed);
    if (typeof next !== 'string') setPageNumber(`${next.firstPage + 1}`);
  }

  function submit(event: Event): void {
    event.preventDefault();
    setSubmitted(true);
    if (typeof read === 'string') return;
    thread.ask('dealForTarget', [read.target, movementFor(app), 1], (deal) =>
      deal ? onChoose({ type: 'fumen', code, page }) : setUnbuildable(true),
    );
  }

  const fault = typeof read === 'string' ? (code !== '' || wasSubmitted) && read : isUnbuildable && 'unbuildable';
  const first = typeof read === 'string' ? null : { ...stageOf(read.target, 0), pages: read.pages };
  return (
    <form class="practice-form stack" onSubmit={submit}>
      <div class="field inline">
        <label class="stack">
          <span class="caption">{text.fumenLabel}</span>
          <input
            autofocus={!current}
            placeholder="v115@…"
            autocomplete="off"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          {text.start}
        </button>
      </div>
      <PageField count={pageCount} value={pageNumber} onInput={setPageNumber} />
      <div class="fumen-preview inline">
        {first && <BoardPicture app={app} blocks={[...greyed(first.placed), ...first.wanted]} />}
        <p class={fault ? 'caution' : 'note'} role="status">
          {fault
            ? { ...practiceText.value.fumenFaults, ...text.faults }[fault]
            : first && pageCount > 1
              ? text.pagesUsed(page + 1, page + first.pages, pageCount)
              : text.fumenHint}
        </p>
      </div>
    </form>
  );
}

/** Chooses another opener or fumen, or another kind of perfect clear. */
export function DrillDialog({ onClose, ...props }: ChooserProps & { onClose(): void }): JSX.Element {
  const type = props.current?.type === 'clears' ? 'clears' : 'openers';
  return (
    <Dialog title={solverText.value[type].title} onClose={onClose}>
      <div class="drill-tiles">
        {variantsOf(props.app, type, props.onChoose).map(({ label, picture, best, start }) => (
          <button key={label} type="button" class="button" onClick={({ timeStamp }) => start(timeStamp)}>
            {picture}
            {label}
            <small class={best ? 'caution' : 'dim'}>{best ?? '–'}</small>
          </button>
        ))}
      </div>
      {type === 'openers' && <FumenForm {...props} />}
    </Dialog>
  );
}

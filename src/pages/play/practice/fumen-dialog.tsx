import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { practiceText } from '../../../text/practice.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { notify } from '../../../ui/notices.tsx';
import { readFumen, writeFumen } from './fumen.ts';
import { positionOf } from './position.ts';
import type { PracticeProps } from './practice.ts';

interface PageFieldProps {
  count: number;
  value: string;
  onInput(value: string): void;
}

/** Chooses a page, if there are several. */
export function PageField({ count, value, onInput }: PageFieldProps): JSX.Element | null {
  return count < 2 ? null : (
    <label class="stack">
      <span class="caption">{practiceText.value.page(count)}</span>
      <input
        type="number"
        required
        min={1}
        max={count}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function FumenDialog({ practice, onClose }: PracticeProps & { onClose(): void }): JSX.Element {
  const text = practiceText.value;
  const shown = useRef<HTMLInputElement>(null);
  const ours = useMemo(() => writeFumen(positionOf(practice.state.value.world)), [practice]);
  const [fumen, setFumen] = useState<ReturnType<typeof readFumen>>('not-fumen');
  const [pageNumber, setPageNumber] = useState('1');
  const [problem, setProblem] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(ours);
      notify({ text: () => practiceText.value.fumenCopied, brief: true });
      onClose();
    } catch {
      shown.current?.select();
    }
  }

  function read(typed: string): void {
    const next = readFumen(typed);
    setFumen(next);
    if (typeof next !== 'string') setPageNumber(`${next.firstPage + 1}`);
    setProblem('');
  }

  function load(event: Event): void {
    event.preventDefault();
    const page = typeof fumen === 'string' ? fumen : fumen.positionAt(Number(pageNumber) - 1);
    const fault = typeof page === 'string' ? page : practice.setUp({ ...page, fullRows: true });
    if (fault) setProblem({ ...text.fumenFaults, ...text.refusals }[fault]);
    else onClose();
  }

  return (
    <Dialog title={text.fumen} onClose={onClose}>
      <form class="practice-form stack" onSubmit={load}>
        <div class="field inline">
          <label class="stack">
            <span class="caption">{text.fumenHere}</span>
            <input ref={shown} readOnly value={ours} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
          <button type="button" class="button" onClick={copy}>
            {text.copy}
          </button>
        </div>
        <div class="field inline">
          <label class="stack">
            <span class="caption">{text.fumenOther}</span>
            <input
              autofocus
              placeholder="v115@…"
              autocomplete="off"
              spellcheck={false}
              onInput={({ currentTarget }) => read(currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary">
            {text.importFumen}
          </button>
        </div>
        <PageField count={typeof fumen === 'string' ? 0 : fumen.pageCount} value={pageNumber} onInput={setPageNumber} />
        <p class="caution" role="status">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}

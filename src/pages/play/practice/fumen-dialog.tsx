import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { practiceText } from '../../../text/practice.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { notify } from '../../../ui/notices.tsx';
import { readFumen, writeFumen } from './fumen.ts';
import { positionOf } from './position.ts';
import type { PracticeProps } from './practice.ts';

export function FumenDialog({ practice, onClose }: PracticeProps & { onClose(): void }): JSX.Element {
  const text = practiceText.value;
  const shown = useRef<HTMLInputElement>(null);
  const ours = useMemo(() => writeFumen(positionOf(practice.state.value.world)), [practice]);
  const [pages, setPages] = useState<ReturnType<typeof readFumen>>('not-fumen');
  const [pageNumber, setPageNumber] = useState(1);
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
    setPages(readFumen(typed));
    setPageNumber(1);
    setProblem('');
  }

  function load(event: Event): void {
    event.preventDefault();
    const page = typeof pages === 'string' ? pages : pages[pageNumber - 1]();
    const fault = typeof page === 'string' ? page : practice.setUp(page);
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
        {typeof pages !== 'string' && pages.length > 1 && (
          <label class="stack">
            <span class="caption">{text.page(pages.length)}</span>
            <input
              type="number"
              required
              min={1}
              max={pages.length}
              defaultValue={1}
              onInput={({ currentTarget }) => setPageNumber(currentTarget.valueAsNumber)}
            />
          </label>
        )}
        <p class="caution" role="status">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}

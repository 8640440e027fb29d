import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Best,
  bestOf,
  type Category,
  listBests,
  type Records,
  withBest,
  withoutBest,
} from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';
import { replaysText } from '../../text/replays.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { formatResult, titleOf } from '../../ui/game-text.ts';

/** A deleted record keeps its row, with Undo, so that no other moves under the pointer. */
export function RecordsDialog({ records, onClose }: { records: Saved<Records>; onClose(): void }): JSX.Element {
  const text = replaysText.value;
  const [rows] = useState(() => listBests(records.value));

  function row({ category, best }: { category: Category; best: Best }): JSX.Element {
    const title = titleOf(category);
    const isDeleted = bestOf(records.value, category)?.playedAt !== best.playedAt;
    const label = isDeleted ? text.records.undo : text.remove;
    const change = isDeleted ? withBest : withoutBest;
    return (
      <li key={title} class={isDeleted ? 'spread deleted' : 'spread'} data-rules={category.rules}>
        <span>
          <small>{title}</small>
          <b>{formatResult(category.mode, best)}</b>
        </span>
        <button
          type="button"
          class={isDeleted ? 'button' : 'button danger'}
          aria-label={`${label}: ${title}`}
          // The second click of a double click would undo the first, or follow the one that opened the dialog.
          onClick={({ detail }) => detail < 2 && records.update((saved) => change(saved, category, best))}
        >
          {label}
        </button>
      </li>
    );
  }

  return (
    <Dialog title={text.bests} onClose={onClose}>
      <p class="dim">{text.records.hint}</p>
      <ul class="record-rows stack">{rows.map(row)}</ul>
    </Dialog>
  );
}

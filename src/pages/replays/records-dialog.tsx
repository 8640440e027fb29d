import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  bestOf,
  drillBestOf,
  keyOf,
  listBests,
  type Records,
  withBest,
  withDrillBest,
  withoutBest,
  withoutDrillBest,
} from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';
import { replaysText } from '../../text/replays.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { formatResult, titleOf } from '../../ui/game-text.ts';
import { listDrillRecords } from './drill-records.ts';

interface Row {
  key: string;
  rules: string;
  title: string;
  figure: string;
  isIn(records: Records): boolean;
  remove(records: Records): Records;
  restore(records: Records): Records;
}

function rowsOf(held: Records): Row[] {
  const games = listBests(held).map(
    ({ category, best }): Row => ({
      key: keyOf(category),
      rules: category.rules,
      title: titleOf(category),
      figure: formatResult(category.mode, best),
      isIn: (records) => bestOf(records, category)?.playedAt === best.playedAt,
      remove: (records) => withoutBest(records, category, best),
      restore: (records) => withBest(records, category, best),
    }),
  );
  const drills = listDrillRecords(held).map(
    ({ name, best, title, figure }): Row => ({
      key: name,
      rules: 'modern',
      title,
      figure,
      isIn: (records) => drillBestOf(records, name)?.playedAt === best.playedAt,
      remove: (records) => withoutDrillBest(records, name, best),
      restore: (records) => withDrillBest(records, name, best),
    }),
  );
  return [...games, ...drills];
}

/** A deleted record keeps its row, with Undo, so that no other moves under the pointer. */
export function RecordsDialog({ records, onClose }: { records: Saved<Records>; onClose(): void }): JSX.Element {
  const text = replaysText.value;
  const [rows] = useState(() => rowsOf(records.value));

  function row({ key, rules, title, figure, isIn, remove, restore }: Row): JSX.Element {
    const isDeleted = !isIn(records.value);
    const label = isDeleted ? text.records.undo : text.remove;
    return (
      <li key={key} class={isDeleted ? 'spread deleted' : 'spread'} data-rules={rules}>
        <span>
          <small>{title}</small>
          <b>{figure}</b>
        </span>
        <button
          type="button"
          class={isDeleted ? 'button' : 'button danger'}
          aria-label={`${label}: ${title}`}
          // The second click of a double click would undo the first, or follow the one that opened the dialog.
          onClick={({ detail }) => detail < 2 && records.update(isDeleted ? restore : remove)}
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

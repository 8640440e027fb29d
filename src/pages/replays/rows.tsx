import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import { listenTo, stopAll } from '../../input/listen.ts';
import type { Records } from '../../storage/records.ts';
import { isBest } from '../../storage/replays/game.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { versusText } from '../../text/versus.ts';
import { dateOf } from '../../ui/dates.ts';
import { formatNumber, formatSeconds } from '../../ui/format.ts';
import { categoryName } from '../../ui/game-text.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { isClaim, type ListedGame, verifyGame } from './listed-games.ts';
import { labelsOf } from './match-text.ts';

/** Rows kept beyond each edge of the window, so that the focus always has one to move to. */
const SPARE_ROWS = 6;

interface RowsProps {
  games: readonly ListedGame[];
  records: Records;
  /** While games are being selected, their ids. */
  selected: ReadonlySet<string> | null;
  onSelect(ids: ReadonlySet<string>): void;
  onExport(game: ListedGame): void;
  onDelete(game: ListedGame): void;
  onVerified(game: ListedGame): void;
}

type RowProps = RowsProps & { index: number; onTick(index: number, isRange: boolean): void };

function Row({ index, games, records, selected, onTick, onExport, onDelete }: RowProps): JSX.Element {
  const text = replaysText.value;
  const { figures, rules } = shellText.value;
  const game = games[index];
  const { time, lines, pieces, attack } = game.result;
  const { title, headline } = labelsOf(game);
  // A phone shows only the first.
  const tags = {
    unverified: isClaim(game),
    mismatch: game.check === 'mismatch',
    unstored: !game.isStored,
    best: !isClaim(game) && isBest(records, game),
    assisted: game.assisted,
    imported: game.imported,
    unfinished: game.unfinished,
  };
  const name = `${title}, ${dateOf(game.playedAt)}`;
  const button = (label: string, icon: string, run: (game: ListedGame) => void): JSX.Element => (
    <IconButton label={label} path={icon} aria-label={`${label}: ${name}`} onClick={() => run(game)} />
  );
  const detail = (label: string, value: string): JSX.Element => (
    <span class="detail">
      {value} <small>{label}</small>
    </span>
  );

  const Body = selected ? 'label' : 'a';

  return (
    <li data-rules={game.rules} style={{ '--index': index }} aria-posinset={index + 1} aria-setsize={games.length}>
      <Body class="game" href={selected ? undefined : `#/replays/${game.id}`}>
        {selected && (
          <input type="checkbox" checked={selected.has(game.id)} onClick={(e) => onTick(index, e.shiftKey)} />
        )}
        {game.names ? (
          <strong>{title}</strong>
        ) : (
          <strong class="solo">
            <span>{rules[game.rules]}</span>
            {` · ${categoryName(game)}`}
          </strong>
        )}
        <small class="date">{dateOf(game.playedAt)}</small>
        <span class="achieved">{headline}</span>
        <span class="tags inline">
          {(Object.keys(tags) as (keyof typeof tags)[]).map(
            (tag) =>
              tags[tag] && (
                <span key={tag} class={`tag ${tag}`} title={tag === 'mismatch' ? text.mismatch : undefined}>
                  {text.tags[tag]}
                </span>
              ),
          )}
        </span>
        {isRankedByTime(game.mode)
          ? detail(figures.pieces, formatNumber(pieces))
          : detail(figures.time, formatSeconds(time))}
        {attack === undefined
          ? detail(figures.lines, formatNumber(lines))
          : detail(versusText.value.figures.attack, formatNumber(attack))}
        {detail(figures.pps, formatNumber(time > 0 ? (pieces * 1000) / time : 0, 2))}
      </Body>
      {!selected && button(text.exportFile, ICONS.export, onExport)}
      {!selected && button(text.remove, ICONS.remove, onDelete)}
    </li>
  );
}

/** The list is as tall as all its rows, but only those near the window exist. */
export function Rows(props: RowsProps): JSX.Element {
  const { length } = props.games;
  const list = useRef<HTMLOListElement>(null);
  const [first, setFirst] = useState(0);
  const [count, setCount] = useState(2 * SPARE_ROWS);

  useLayoutEffect(() => {
    function follow(): void {
      const { top, height } = (list.current as HTMLElement).getBoundingClientRect();
      const rowPx = Math.max(height / length, 1);
      setFirst(Math.max(Math.floor(-top / rowPx) - SPARE_ROWS, 0));
      setCount(Math.ceil(innerHeight / rowPx) + 2 * SPARE_ROWS);
    }
    follow();
    return stopAll(listenTo(document, { scroll: follow }, { capture: true }), listenTo(window, { resize: follow }));
  }, [length]);

  const lastTicked = useRef<string | null>(null);

  /** A range reaches back to the row that was ticked before. */
  function tick(index: number, isRange: boolean): void {
    const { games, selected, onSelect } = props;
    const last = isRange ? games.findIndex(({ id }) => id === lastTicked.current) : -1;
    const range = last < 0 ? [games[index]] : games.slice(Math.min(last, index), Math.max(last, index) + 1);
    const ids = new Set(selected);
    const change = ids.has(games[index].id) ? 'delete' : 'add';
    for (const { id } of range) ids[change](id);
    lastTicked.current = games[index].id;
    onSelect(ids);
  }

  // Playing every game of a large library would take minutes, so only those near the window are verified.
  const shown = props.games.slice(first, first + count);
  const pending = shown.find(({ check }) => check === 'pending');
  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (pending) verifyGame(pending, leaving.signal).then(props.onVerified, () => {});
    return () => leaving.abort();
  }, [pending]);

  return (
    <ol ref={list} class="rows" style={{ '--count': length }}>
      {shown.map(({ id }, offset) => (
        <Row key={id} index={first + offset} onTick={tick} {...props} />
      ))}
    </ol>
  );
}

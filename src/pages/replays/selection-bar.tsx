import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Records } from '../../storage/records.ts';
import { isBest } from '../../storage/replays/game.ts';
import { replaysText } from '../../text/replays.ts';
import { formatNumber } from '../../ui/format.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import type { ListedGame } from './listed-games.ts';

interface SelectionBarProps {
  shown: readonly ListedGame[];
  records: Records;
  /** Null while the rows are links. */
  selected: ReadonlySet<string> | null;
  onSelect(ids: ReadonlySet<string> | null): void;
  onDelete(games: ListedGame[]): void;
}

/** Counts the games, and selects several to delete. Only those that the filter shows can be deleted. */
export function SelectionBar({ shown, records, selected, onSelect, onDelete }: SelectionBarProps): JSX.Element {
  const text = replaysText.value;
  const chosen = useMemo(() => shown.filter(({ id }) => selected?.has(id)), [shown, selected]);
  const ordinary = useMemo(
    () => (selected ? shown.filter((game) => !game.unfinished && !isBest(records, game)) : []),
    [shown, records, selected === null],
  );
  const hasAll = chosen.length > 0 && ordinary.every(({ id }) => selected?.has(id));

  function toggleAll({ detail }: MouseEvent): void {
    if (detail < 2) onSelect(new Set(hasAll ? [] : [...chosen, ...ordinary].map(({ id }) => id)));
  }

  return (
    <>
      <div class={selected ? 'selection-bar inline selecting' : 'selection-bar inline'}>
        <h2 class="caption">{`${text.games} · ${formatNumber(shown.length)}`}</h2>
        {selected && (
          <>
            <button type="button" class="button" onClick={toggleAll}>
              {hasAll ? text.bulk.none : text.bulk.all}
            </button>
            <button
              type="button"
              class="button danger"
              aria-label={text.bulk.remove(formatNumber(chosen.length))}
              disabled={chosen.length === 0}
              onClick={() => onDelete(chosen)}
            >
              <Icon path={ICONS.remove} />
              {formatNumber(chosen.length)}
            </button>
          </>
        )}
        <button
          type="button"
          class="button"
          onClick={({ detail }) => detail < 2 && onSelect(selected ? null : new Set())}
        >
          {selected ? text.cancel : text.bulk.select}
        </button>
      </div>
      {selected && ordinary.length < shown.length && <p class="note spared">{text.bulk.spared}</p>}
    </>
  );
}

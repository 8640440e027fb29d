import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { readCategory } from '../../engine/rules/category.ts';
import type { Records } from '../../storage/records.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import type { Saved } from '../../storage/saved.ts';
import { playText } from '../../text/play.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { Choice } from '../../ui/choice.tsx';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { exportGame } from '../../ui/share-game.ts';
import { Bests } from './bests.tsx';
import { categoryNames } from './category-names.ts';
import { DeleteDialog } from './delete-dialog.tsx';
import { type ListedGame, readListedGame } from './listed-games.ts';
import { type Filter, selectGames } from './ranking.ts';
import { Rows } from './rows.tsx';
import { SelectionBar } from './selection-bar.tsx';
import './list.css';

/** Outside the component, so that it is still set on the way back from a replay. */
const chosenFilter = signal<Filter>({ rules: 'all', mode: 'all', order: 'newest' });

interface GamesProps {
  /** Null until they have been read. */
  games: readonly ListedGame[] | null;
  records: Saved<Records>;
  onChange(): void;
  onVerified(game: ListedGame): void;
}

interface ListProps extends GamesProps {
  /** How far an import or a backup has come, if one is under way. */
  done: number | null;
  onImport(files: File[]): void;
  onBackUp(): void;
}

function exportListed({ id }: ListedGame): void {
  readListedGame(id).then((game) => game && exportGame(game), reportDatabaseError);
}

function Games({ games, records, onChange, onVerified }: GamesProps): JSX.Element | null {
  const text = replaysText.value;
  const names = shellText.value;
  const filter = chosenFilter.value;
  const [toDelete, setToDelete] = useState<ListedGame[] | null>(null);
  const [selected, setSelected] = useState<ReadonlySet<string> | null>(null);
  const shown = useMemo(() => selectGames(games ?? [], filter), [games, filter]);
  // The chosen one stays after its last game is deleted.
  const categories = useMemo(
    () => categoryNames([...(games ?? []), ...[readCategory(filter.mode) ?? []].flat()]),
    [games, filter.mode, names],
  );
  const choice = <Key extends keyof Filter>(key: Key, choices: Record<Filter[Key], string>): JSX.Element => (
    <Choice
      label={text[key]}
      names={choices}
      value={filter[key]}
      onChange={(value) => (chosenFilter.value = { ...filter, [key]: value })}
    />
  );

  function afterDeleting(): void {
    setToDelete(null);
    setSelected(null);
    onChange();
  }

  if (!games) return null;
  if (games.length === 0) {
    return (
      <section class="panel empty centered">
        <h2 class="neon">{text.none}</h2>
        <p class="dim">{text.noneHint}</p>
        <a class="button primary" href="#/">
          {text.playFirst}
        </a>
      </section>
    );
  }
  return (
    <section>
      <div class="filters row fill">
        {choice('rules', { all: text.all, ...names.rules })}
        {choice('mode', { all: text.all, ...categories })}
        {choice('order', text.orders)}
      </div>
      <SelectionBar
        shown={shown}
        records={records.value}
        selected={selected}
        onSelect={setSelected}
        onDelete={setToDelete}
      />
      {games.some(({ isStored }) => !isStored) && <p class="note caution">{text.unstoredHint}</p>}
      {shown.length === 0 && <p class="dim">{text.noMatch}</p>}
      {shown.length > 0 && (
        <Rows
          games={shown}
          records={records.value}
          onExport={exportListed}
          onDelete={(game) => setToDelete([game])}
          selected={selected}
          onSelect={setSelected}
          onVerified={onVerified}
        />
      )}
      {toDelete && (
        <DeleteDialog
          games={toDelete}
          records={records.value}
          onDeleted={afterDeleting}
          onClose={() => setToDelete(null)}
        />
      )}
    </section>
  );
}

export function List({ games, records, done, onChange, onVerified, onImport, onBackUp }: ListProps): JSX.Element {
  const text = replaysText.value;
  const picker = useRef<HTMLInputElement>(null);

  function onPick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onImport([...(currentTarget.files ?? [])]);
    // Otherwise picking the same file again fires no change event.
    currentTarget.value = '';
  }

  return (
    <main class="library menu">
      <div class="overview stack">
        <h1 class="neon">{shellText.value.pages.replays}</h1>
        <Bests records={records} games={games ?? []} />
        <a class="button" href="#/replays/progress">
          <Icon path={ICONS.chart} />
          {playText.value.progress}
        </a>
        <div class="row fill">
          <input ref={picker} type="file" multiple hidden onChange={onPick} />
          <button type="button" class="button" disabled={done !== null} onClick={() => picker.current?.click()}>
            <Icon path={ICONS.import} />
            {text.importFile}
          </button>
          <button type="button" class="button" disabled={done !== null} onClick={onBackUp}>
            <Icon path={ICONS.export} />
            {text.backUp}
          </button>
        </div>
        {done === null ? (
          <p class="note when-hovering">{text.filesHint}</p>
        ) : (
          <progress value={done} aria-label={text.working} />
        )}
      </div>
      <Games games={games} records={records} onChange={onChange} onVerified={onVerified} />
    </main>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Records } from '../../storage/records.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import { isBest } from '../../storage/replays/game.ts';
import { replaysText } from '../../text/replays.ts';
import { dateOf } from '../../ui/dates.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber } from '../../ui/format.ts';
import { notify } from '../../ui/notices.tsx';
import { deleteListedGames, isClaim, type ListedGame } from './listed-games.ts';
import { labelsOf } from './match-text.ts';

interface DeleteDialogProps {
  games: readonly ListedGame[];
  records: Records;
  /** Called even if only some could be deleted. */
  onDeleted(): void;
  onClose(): void;
}

function describe(game: ListedGame): string {
  const { title, headline } = labelsOf(game);
  const claim = isClaim(game) && replaysText.value.tags.unverified;
  return [title, headline, claim, dateOf(game.playedAt)].filter(Boolean).join(' · ');
}

/** Asks before it deletes one game or many, and names the records among them. */
export function DeleteDialog({ games, records, onDeleted, onClose }: DeleteDialogProps): JSX.Element {
  const text = replaysText.value;
  const [done, setDone] = useState<number | null>(null);
  const bests = useMemo(() => games.filter((game) => isBest(records, game)).length, [games, records]);
  const isOne = games.length === 1;
  const count = formatNumber(games.length);

  async function confirm({ detail }: MouseEvent): Promise<void> {
    // The second half of the click that opened this dialog.
    if (detail > 1) return;
    setDone(0);
    try {
      await deleteListedGames(games, setDone);
      if (!isOne) notify({ text: () => replaysText.value.bulk.deleted(count), brief: true });
    } catch (error) {
      reportDatabaseError(error);
    }
    onDeleted();
  }

  return (
    <Dialog title={isOne ? text.removeTitle : text.bulk.title(count)} onClose={onClose}>
      {isOne && <p>{describe(games[0])}</p>}
      {bests > 0 && <p class="caution">{isOne ? text.removeBest : text.bulk.bests(bests)}</p>}
      <p class="dim">{isOne ? text.removeHint : text.bulk.hint}</p>
      {done === null ? (
        <div class="row">
          <button type="button" class="button danger" onClick={confirm}>
            {text.remove}
          </button>
          <button type="button" class="button" onClick={onClose}>
            {text.cancel}
          </button>
        </div>
      ) : (
        <progress value={done} max={games.length} aria-label={text.working} />
      )}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { unstoredGames } from '../../storage/replays/unstored.ts';
import { replaysText } from '../../text/replays.ts';
import { PageBar } from '../../ui/page-bar.tsx';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import type { PageProps } from '../app.ts';
import { List } from './list.tsx';
import { type ListedGame, readListedGames } from './listed-games.ts';
import { Opener } from './opener.tsx';
import { PROGRESS_ROUTE, Progress } from './progress/progress.tsx';
import { backUp, importFiles } from './transfers.ts';
import './page.css';

/** Calls `onDrop` with the files dropped anywhere on the page. Returns whether some are being held over it. */
function useDroppedFiles(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() =>
    listenTo(
      window,
      {
        dragover(event) {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setOver(true);
        },
        dragleave: ({ relatedTarget }) => relatedTarget || setOver(false),
        drop(event) {
          event.preventDefault();
          setOver(false);
          onDrop([...(event.dataTransfer?.files ?? [])]);
        },
      },
      { capture: true },
    ),
  );
  return isOver;
}

export function ReplaysPage({ app, rest }: PageProps): JSX.Element {
  const text = replaysText.value;
  const [games, setGames] = useState<ListedGame[] | null>(null);
  const [done, setDone] = useState<number | null>(null);
  const isList = !/^\/[^?]/.test(rest);
  const isProgress = PROGRESS_ROUTE.test(rest);
  const refresh = (): Promise<void> => readListedGames().then(setGames);

  function replace(changed: ListedGame[]): void {
    const byId = new Map(changed.map((game) => [game.id, game]));
    setGames((all) => all?.map((game) => byId.get(game.id) ?? game) ?? null);
  }

  async function transfer(work: Promise<void>): Promise<void> {
    setDone(0);
    await work.finally(() => setDone(null));
    refresh();
  }

  const onImport = (files: File[]): Promise<void> => transfer(importFiles(app, files, setDone));
  const isDropping = useDroppedFiles(onImport);

  useLayoutEffect(() => {
    if (!isList && !isProgress) return;
    refresh();
    // Another tab may have played in the meantime.
    return stopAll(listenTo(window, { focus: refresh }), onChange(unstoredGames, refresh));
  }, [isList || isProgress]);

  usePersistentStorage(isList && Boolean(games?.length));

  return (
    <div class="page replays">
      <PageBar current="replays" settings={app.settings} />
      {isList ? (
        <List
          games={games}
          records={app.records}
          done={done}
          onChange={refresh}
          onVerified={(game) => replace([game])}
          onImport={onImport}
          onBackUp={() => transfer(backUp(app, setDone))}
        />
      ) : isProgress ? (
        <Progress games={games} records={app.records.value} rest={rest} onMeasured={replace} />
      ) : (
        <Opener key={rest} app={app} rest={rest} />
      )}
      {isDropping && <p class="drop-overlay neon centered">{text.drop}</p>}
    </div>
  );
}

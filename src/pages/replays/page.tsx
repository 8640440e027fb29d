import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { listenTo } from '../../input/listen.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import type { Summary } from '../../storage/replays/game.ts';
import { listGames } from '../../storage/replays/library.ts';
import { reportStorageTrouble } from '../../storage/trouble.ts';
import { replaysText } from '../../text/replays.ts';
import { PageBar } from '../../ui/page-bar.tsx';
import type { PageProps } from '../app.ts';
import { List } from './list.tsx';
import { Opener } from './opener.tsx';
import { backUp, importFiles } from './transfers.ts';
import './page.css';

async function readSummaries(): Promise<Summary[]> {
  try {
    const { summaries, unreadable } = await listGames();
    if (unreadable > 0) reportStorageTrouble('unreadable');
    return summaries;
  } catch (error) {
    reportDatabaseError(error);
    return [];
  }
}

/** Calls `onDrop` with the files dropped anywhere on the page. Returns whether some are being held over it. */
function useDroppedFiles(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() =>
    listenTo(window, {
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
    }),
  );
  return isOver;
}

export function ReplaysPage({ app, rest }: PageProps): JSX.Element {
  const text = replaysText.value;
  const records = app.records.value;
  const [games, setGames] = useState<Summary[] | null>(null);
  const [done, setDone] = useState<number | null>(null);
  const isList = !/^\/[^?]/.test(rest);
  const refresh = (): Promise<void> => readSummaries().then(setGames);

  async function transfer(work: Promise<void>): Promise<void> {
    setDone(0);
    await work.finally(() => setDone(null));
    refresh();
  }

  const onImport = (files: File[]): Promise<void> => transfer(importFiles(app, files, setDone));
  const isDropping = useDroppedFiles(onImport);

  useLayoutEffect(() => {
    if (!isList) return;
    refresh();
    // Another tab may have played in the meantime.
    return listenTo(window, { focus: refresh });
  }, [isList]);

  return (
    <div class="page replays">
      <PageBar current="replays" settings={app.settings} />
      {isList ? (
        <List
          games={games}
          records={records}
          done={done}
          onChange={refresh}
          onImport={onImport}
          onBackUp={() => transfer(backUp(app, setDone))}
        />
      ) : (
        <Opener key={rest} app={app} rest={rest} />
      )}
      {isDropping && <p class="drop-overlay neon centered">{text.drop}</p>}
    </div>
  );
}

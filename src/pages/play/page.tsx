import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopAll } from '../../input/listen.ts';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { PageProps } from '../app.ts';
import { Bar } from './bar.tsx';
import { learnLayout } from './key-names.ts';
import { startTable, type Table } from './play-session.ts';
import { Screens } from './screens.tsx';
import './play.css';

function PracticePanel({ table }: { table: Table }): JSX.Element | null {
  return table.practice.value?.panel ?? null;
}

export function PlayPage({ app }: PageProps): JSX.Element {
  const host = useRef<HTMLElement>(null);
  const [table, setTable] = useState<Table | null>(null);

  useLayoutEffect(() => {
    const started = startTable(app, host.current as HTMLElement);
    setTable(started);
    return stopAll(started.stop, learnLayout(), releasePointerFocus());
  }, [app]);

  return (
    <div class="play">
      {table && <Bar app={app} table={table} />}
      <main ref={host}>{table && <Screens app={app} table={table} />}</main>
      {table && <PracticePanel table={table} />}
    </div>
  );
}

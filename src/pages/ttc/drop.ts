import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { listenTo, stopAll } from '../../input/listen.ts';
import type { App } from '../app.ts';
import { loadLazily } from '../lazy.ts';

/** The import's dialog, which is shown over any page. */
export const ttcDialog = signal<JSX.Element | null>(null);

/** Set while the player is in an online round, which no dialog can pause. */
export const isInLiveRound = signal(false);

export const isTetrioFile = ({ name }: File): boolean => /\.tt(c|rm?)$/i.test(name);

export async function importTtc(app: App, files: readonly File[]): Promise<void> {
  (await loadLazily(() => import('./open.tsx')))?.openTtc(app, files, ttcDialog, isInLiveRound);
}

/**
 * Takes TETR.IO's files before any page does, and others after a page that wants them has, in the capture phase.
 * The browser would otherwise open the file in place of the game.
 */
export function acceptDroppedTtc(app: App): () => void {
  const dropOf = (isWanted: (file: File) => boolean) => (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || !files.some(isWanted)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // For a page that shows where to drop, the drag has gone elsewhere.
    dispatchEvent(new Event('dragleave'));
    importTtc(app, files);
  };
  return stopAll(
    listenTo(window, { drop: dropOf(isTetrioFile) }, { capture: true }),
    listenTo(window, {
      drop: dropOf(Boolean),
      dragover: (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    }),
  );
}

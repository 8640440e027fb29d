import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { buildMatchTimeline } from '../../engine/match/timeline.ts';
import { readLog } from '../../engine/replay/log-codec.ts';
import { startReplay } from '../../engine/replay/replay.ts';
import { buildTimeline } from '../../engine/replay/timeline.ts';
import { runInSlices } from '../../session/slices.ts';
import { findGame } from '../../storage/replays/find-game.ts';
import { isMatch } from '../../storage/replays/game.ts';
import { checkLogs } from '../../storage/replays/recording-file.ts';
import { replaysText } from '../../text/replays.ts';
import { problemOf } from '../../ui/replay-problems.ts';
import type { PageProps } from '../app.ts';
import { MatchViewer, type MatchViewerProps } from './match-viewer.tsx';
import { Viewer, type ViewerProps } from './viewer.tsx';

type Opening = { done: number } | { problem: () => string } | Omit<ViewerProps, 'app'> | Omit<MatchViewerProps, 'app'>;

async function open(rest: string, onProgress: (done: number) => void): Promise<Opening> {
  const { game, isStored } = await findGame(rest);
  if (!game) return { problem: () => replaysText.value.missing };
  await runInSlices(checkLogs([game]));
  if (isMatch(game)) {
    return { match: game, isStored, timeline: await runInSlices(buildMatchTimeline(game.replay), onProgress) };
  }
  const building = buildTimeline(startReplay(game.replay), readLog(game.replay.log), game.replay.result.time);
  return { game, isStored, timeline: await runInSlices(building, onProgress) };
}

function Problem({ problem }: { problem: () => string }): JSX.Element {
  const text = replaysText.value;
  return (
    <main class="message centered unopened menu">
      <h1 class="neon">{text.unopened}</h1>
      <p role="alert">{problem()}</p>
      <a class="button primary" href="#/replays">
        {text.back}
      </a>
    </main>
  );
}

/** Finds the game that the address names, plays it through once, and shows it in the viewer. */
export function Opener({ app, rest }: PageProps): JSX.Element {
  const text = replaysText.value;
  const [opening, setOpening] = useState<Opening>({ done: 0 });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    open(rest, (done) => {
      leaving.signal.throwIfAborted();
      setOpening({ done });
    }).then(setOpening, (error) => setOpening({ problem: () => problemOf(error) }));
    return () => leaving.abort();
  }, [rest]);

  if ('game' in opening) return <Viewer app={app} {...opening} />;
  if ('match' in opening) return <MatchViewer app={app} {...opening} />;
  if ('problem' in opening) return <Problem problem={opening.problem} />;
  return (
    <main class="message centered unopened">
      <h1 class="caption">{text.opening}</h1>
      <progress value={opening.done} aria-label={text.opening} />
    </main>
  );
}

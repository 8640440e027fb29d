import { signal } from '@preact/signals';
import { buildTimeline } from '../../../engine/replay/timeline.ts';
import { startWorld } from '../../../engine/start.ts';
import { stopAll } from '../../../input/listen.ts';
import { runInSlices } from '../../../session/slices.ts';
import { openShared } from '../../../storage/saved.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import { BoardEditor } from './board-editor.tsx';
import { EndMessage } from './end-message.tsx';
import { HintOutline } from './hint-outline.tsx';
import { Panel } from './panel.tsx';
import { startPractice } from './practice.ts';
import { isAccepted } from './refusal.ts';
import { SET_UP_FORMAT, setUpOf } from './saved-set-up.ts';
import { startShortcuts } from './shortcuts.ts';
import './practice.css';

const saved = openShared(SET_UP_FORMAT);

/** Tells one moment of a game, or one link, from another. The plain ready screen has no name. */
function originOf({ screens, setup }: Play): string {
  const { game } = screens.current.value;
  if (game) return `${game.world.options.seed} ${game.world.state.timeMs} ${game.world.log.length}`;
  return setup.isChallenge() ? JSON.stringify(setup.linked.value) : '';
}

/** The last set-up comes back on the ready screen, and on the game or link that it was made on. */
export async function openPractice(app: App, play: Play, isStillWanted: () => boolean): Promise<void> {
  if (!isStillWanted()) return;
  const source = play.screens.current.value.game ?? { world: startWorld(play.setup.options()) };
  const { options, state, log } = source.world;
  const timeline = await runInSlices(buildTimeline(startWorld(options, state.revision), log, state.timeMs));
  if (!isStillWanted() || play.practice.value) return;

  const last = saved.value;
  const isResumed = play.autosave.awaitsPractice();
  const origin = isResumed ? last.origin : originOf(play);
  const practice = startPractice(play, source, timeline, (made) =>
    saved.update((value) => ({ ...value, origin, setUp: setUpOf(made) })),
  );
  const isBlank = !last.setUp?.board?.length && !last.setUp?.queue && !last.setUp?.held;
  if (!isResumed && !isBlank && (origin === '' || origin === last.origin))
    isAccepted(practice.setUp({ ...last.setUp }));

  function leave(): void {
    stop();
    play.autosave.leavePractice();
  }

  const props = { app, play, practice, brush: signal('#'), leave };
  const stop = stopAll(practice.stop, startShortcuts(app, practice), () => (play.practice.value = null));
  play.practice.value = {
    panel: <Panel {...props} />,
    hintOutline: <HintOutline {...props} />,
    editor: (
      <>
        <BoardEditor {...props} />
        <EndMessage {...props} />
      </>
    ),
    retry: practice.retry,
    stop,
  };
}

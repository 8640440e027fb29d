import { signal } from '@preact/signals';
import { buildTimeline } from '../../../engine/replay/timeline.ts';
import { startWorld } from '../../../engine/start.ts';
import { onChange, stopAll } from '../../../input/listen.ts';
import { runInSlices } from '../../../session/slices.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import { BoardEditor } from './board-editor.tsx';
import { HintOutline } from './hint-outline.tsx';
import { stepOf, stepsOf } from './history.ts';
import { Panel } from './panel.tsx';
import { startPractice } from './practice.ts';
import { startShortcuts } from './shortcuts.ts';
import './practice.css';

/** Practice goes on with a copy of the game, so the replay of one that was unassisted, or has ended, stays as it was played. */
export async function openPractice(app: App, play: Play, isStillWanted: () => boolean): Promise<void> {
  if (!isStillWanted()) return;
  const { game } = play.screens.current.value;
  const world = game?.world ?? startWorld(play.setup.options());
  const start = startWorld(world.options, world.state.revision);
  const timeline = await runInSlices(buildTimeline(start, world.log, world.state.timeMs));
  if (!isStillWanted() || play.practice.value) return;

  const first = stepOf(world, game?.stats)();
  if (game?.isAssisted && world.state.phase === 'playing') play.autosave.replaceWith(first.world);
  const practice = startPractice(play, stepsOf(timeline), first);
  const props = { app, play, practice, brush: signal('#') };
  const stop = stopAll(
    practice.stop,
    startShortcuts(app, practice),
    onChange(play.screens.current, ({ step }) => step === 'ready' && stop()),
    () => (play.practice.value = null),
  );
  play.practice.value = {
    panel: <Panel {...props} />,
    hintOutline: <HintOutline {...props} />,
    editor: <BoardEditor {...props} />,
    options: practice.options,
    stop,
  };
}

import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Options } from '../../../engine/options.ts';
import { buildTimeline } from '../../../engine/replay/timeline.ts';
import { startWorld } from '../../../engine/start.ts';
import { onChange, stopAll } from '../../../input/listen.ts';
import { runInSlices } from '../../../session/slices.ts';
import type { App } from '../../app.ts';
import type { Table } from '../play-session.ts';
import { Easel } from './board-editor.tsx';
import { HintOutline } from './hint-outline.tsx';
import { stepOf, stepsOf } from './history.ts';
import { Panel } from './panel.tsx';
import { type Practice, startPractice } from './practice.ts';
import { startShortcuts } from './shortcuts.ts';
import './practice.css';

export interface PracticeProps {
  app: App;
  table: Table;
  practice: Practice;
  brush: Signal<string>;
}

/** What the game page knows of practice while it is open. */
export interface OpenPractice {
  /** Beside the stage. */
  readonly panel: JSX.Element;
  /** In the HUD, in place of the pause and results screens. */
  readonly easel: JSX.Element;
  options(): Options;
  stop(): void;
}

/** Practice goes on with a copy of the game, so the replay of one that was unassisted, or has ended, stays as it was played. */
export async function openPractice(app: App, table: Table, isStillWanted: () => boolean): Promise<void> {
  if (!isStillWanted()) return;
  const { round } = table.flow.scene.value;
  const world = round?.world ?? startWorld(table.setup.options());
  const timeline = await runInSlices(buildTimeline(world.options, world.log, world.state.timeMs));
  if (!isStillWanted() || table.practice.value) return;

  const first = stepOf(world, round?.stats)();
  if (round?.isAssisted && world.state.phase === 'playing') table.keeping.replaceWith(first.world);
  const practice = startPractice(table, stepsOf(timeline), first);
  const props = { app, table, practice, brush: signal('#') };
  const stop = stopAll(
    practice.stop,
    startShortcuts(app, practice),
    onChange(table.flow.scene, ({ step }) => step === 'ready' && stop()),
    () => (table.practice.value = null),
  );
  table.practice.value = {
    panel: <Panel {...props} />,
    easel: (
      <>
        <HintOutline {...props} />
        <Easel {...props} />
      </>
    ),
    options: practice.options,
    stop,
  };
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { buildTimeline } from '../../../engine/replay/timeline.ts';
import { startWorld } from '../../../engine/start.ts';
import { stopAll } from '../../../input/listen.ts';
import { runInSlices } from '../../../session/slices.ts';
import { openShared } from '../../../storage/saved.ts';
import type { App } from '../../app.ts';
import type { OpenPractice, Play } from '../play.ts';
import { BoardEditor } from './board-editor.tsx';
import { targetOf } from './drills/choice-target.ts';
import { startClearDrill } from './drills/clear-drill.tsx';
import type { DrillChoice } from './drills/drill-choice.ts';
import { DrillPanel } from './drills/drill-panel.tsx';
import { startOpenerDrill } from './drills/opener-drill.tsx';
import type { RunningDrill } from './drills/tries.ts';
import { EndMessage } from './end-message.tsx';
import { HintOutline } from './hint-outline.tsx';
import { Panel } from './panel.tsx';
import { type PracticeProps, startPractice } from './practice.ts';
import { isAccepted } from './refusal.ts';
import { SET_UP_FORMAT, setUpOf } from './saved-set-up.ts';
import { startShortcuts } from './shortcuts.ts';
import { startClearCheck } from './solver/clear-check.ts';
import { ClearStatus } from './status-card.tsx';
import './practice.css';

const saved = openShared(SET_UP_FORMAT);

/** What free practice and a drill each put on the page. Their tools are those of `practice`. */
type PracticeUi = Omit<OpenPractice, 'retry'> & Pick<PracticeProps, 'practice'>;

/** Tells one moment of a game, or one link, from another. The plain ready screen has no name. */
function originOf({ screens, setup }: Play): string {
  const { game } = screens.current.value;
  if (game) return `${game.world.options.seed} ${game.world.state.timeMs} ${game.world.log.length}`;
  return setup.isChallenge() ? JSON.stringify(setup.linked.value) : '';
}

function startFreePractice(base: PracticeProps): PracticeUi {
  const check = startClearCheck(base.practice, base.play.hint);

  /** While a perfect clear is looked for, the hint is the way to it. */
  function askHint(): void {
    const outcome = check.isOn.value ? (check.answer.value?.outcome ?? 'possible') : null;
    if (outcome === 'possible') check.isShown.value = !check.isShown.value;
    else base.practice.askHint();
  }

  const props = { ...base, practice: { ...base.practice, askHint } };
  return {
    practice: props.practice,
    panel: <Panel {...props} check={check} />,
    hintOutline: (
      <>
        <HintOutline {...props} />
        <ClearStatus {...props} check={check} />
      </>
    ),
    editor: (
      <>
        <BoardEditor {...props} />
        <EndMessage {...props} />
      </>
    ),
    stop: check.stop,
  };
}

function startDrills(base: PracticeProps, first: DrillChoice | null, isPaused: boolean): PracticeUi {
  const choice = signal<DrillChoice | null>(null);
  const running = signal<RunningDrill | null>(null);

  function choose(next: DrillChoice, waits = false): void {
    const read = next.type === 'clears' ? next : targetOf(next);
    if (typeof read === 'string') return;
    running.value?.stop();
    running.value =
      'target' in read
        ? startOpenerDrill(base, read.target, read.recordName, waits)
        : startClearDrill(base, read.name, waits);
    choice.value = next;
    saved.update((value) => ({ ...value, drill: next }));
  }

  const Status = (): JSX.Element | null => running.value?.status ?? null;
  const tools = { askHint: () => running.value?.askHint(), freshBag: () => running.value?.freshBag() };
  const props = { ...base, practice: { ...base.practice, ...tools } };
  if (first) choose(first, isPaused);
  return {
    practice: props.practice,
    panel: <DrillPanel {...props} choice={choice} choose={choose} />,
    hintOutline: (
      <>
        <HintOutline {...props} />
        <Status />
      </>
    ),
    editor: null,
    stop: () => running.value?.stop(),
  };
}

/**
 * The last set-up comes back on the ready screen, and on the game or link that it was made on.
 * With `drill` it opens that instead, or the dialog that chooses one.
 */
export async function openPractice(
  app: App,
  play: Play,
  isStillWanted: () => boolean,
  drill?: DrillChoice | 'choose',
): Promise<void> {
  if (!isStillWanted()) return;
  const source = play.screens.current.value.game ?? {
    world: startWorld(drill ? { rules: 'modern', mode: 'zen' } : play.setup.options()),
  };
  const { options, state, log } = source.world;
  const timeline = await runInSlices(buildTimeline(startWorld(options, state.revision), log, state.timeMs));
  if (!isStillWanted() || play.practice.value) return;

  const last = saved.value;
  const isResumed = play.autosave.awaitsPractice();
  // A replay that is played on comes here as a resumed game does, but branches later.
  const isDrill = isResumed && last.drillSeed === options.seed && play.screens.current.value.game?.branch?.timeMs === 0;
  const resumedDrill = isDrill ? last.drill : undefined;
  const chosen = drill ?? resumedDrill;
  const origin = isResumed ? last.origin : originOf(play);
  const practice = startPractice(play, source, timeline, (made, pattern) =>
    saved.update((value) =>
      chosen ? { ...value, drillSeed: made.seed } : { ...value, origin, setUp: setUpOf(made), pattern },
    ),
  );
  const isBlank = !last.setUp?.board?.length && !last.setUp?.queue && !last.setUp?.held;
  if (isResumed && last.setUp?.seed === options.seed) practice.keepPattern(last.pattern ?? '');
  if (!chosen && !isResumed && !isBlank && (origin === '' || origin === last.origin))
    isAccepted(practice.setUp({ ...last.setUp, pattern: last.pattern ?? '' }));

  function leave(): void {
    stop();
    play.autosave.leavePractice();
  }

  const props = { app, play, practice, brush: signal('#'), leave };
  const layer = chosen ? startDrills(props, chosen === 'choose' ? null : chosen, isResumed) : startFreePractice(props);
  const stop = stopAll(
    layer.stop,
    practice.stop,
    startShortcuts(app, layer.practice),
    () => (play.practice.value = null),
  );
  play.practice.value = { ...layer, retry: practice.retry, stop };
}

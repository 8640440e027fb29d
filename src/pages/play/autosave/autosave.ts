import { type ReadonlySignal, signal } from '@preact/signals';
import type { World } from '../../../engine/world.ts';
import { listenTo, onChange, stopAll } from '../../../input/listen.ts';
import { troubleOfDatabase } from '../../../storage/replays/database.ts';
import { newGameId, type Summary } from '../../../storage/replays/game.ts';
import { listUnfinished, markFinished } from '../../../storage/replays/unfinished.ts';
import { playText } from '../../../text/play.ts';
import { notify } from '../../../ui/notices.tsx';
import { reportStorageTrouble } from '../../../ui/storage-notice.ts';
import { loadLazily } from '../../lazy.ts';
import { gameToPlayOn } from '../../pending-games.ts';
import type { Flow, Screen } from '../flow.ts';
import type { LinkedGame } from '../link.ts';
import type { Handover } from '../round.ts';
import { claim } from './game-lock.ts';
import { type Identity, type Recorder, startRecorder } from './recorder.ts';

/** Records every round, and brings back one that was left unfinished. */
export interface Keeping {
  /** Resumes an unfinished game that is not on screen: the link asked for another, or there were several. */
  readonly offer: ReadonlySignal<(() => void) | null>;
  /** An assisted game has just come on screen. It has no record to protect, so its board need not stay covered. */
  awaitsPractice(): boolean;
  /** In the library, of the round on screen. */
  gameId(): string | undefined;
  /** `world`, once it is on screen, is stored in place of the round that is there now. */
  replaceWith(world: World): void;
  /** The round on screen stays unfinished. */
  stop(): void;
}

function isAskedFor({ options }: World, linked: LinkedGame): boolean {
  return Object.entries(linked).every(([name, value]) => `${options[name as keyof LinkedGame]}` === `${value}`);
}

function report(error: unknown): void {
  reportStorageTrouble(troubleOfDatabase(error));
}

export function startKeeping(flow: Flow, linked: LinkedGame): Keeping {
  const offer = signal<(() => void) | null>(null);
  const identities = new WeakMap<World, Identity>();
  let recorder: Recorder | null = null;
  let isStopped = false;
  let arrival: Screen | null = null;

  function takeOver(game: Handover): void {
    flow.takeOver(game);
    if (game.isAssisted) arrival = flow.scene.value;
  }

  function newIdentity(): Identity {
    const id = newGameId();
    return { id, playedAt: Date.now(), claim: claim(id) };
  }

  async function close({ save, identity }: Recorder, isAbandoned: boolean): Promise<void> {
    await save(isAbandoned);
    (await identity.claim)?.();
  }

  function follow(): void {
    const { step, round } = flow.scene.value;
    if (round !== recorder?.round) {
      const identity = round && (identities.get(round.world) ?? newIdentity());
      recorder?.stop();
      if (recorder && recorder.identity !== identity) close(recorder, true);
      recorder = round && identity && startRecorder(round, identity);
    }
    if (step === 'paused' || step === 'over') recorder?.saveSoon();
    if (step === 'ready') search();
  }

  /** With nothing `wanted`, it is only offered. Resolves to whether the search is over. */
  async function resume(summary: Summary, wanted?: LinkedGame): Promise<boolean> {
    const { id, playedAt } = summary;
    const [release, code] = await Promise.all([claim(id), loadLazily(() => import('./resume.ts'))]);
    const game = release && wanted && (await code?.readUnfinished(id).catch(report));
    const isFree = !isStopped && flow.scene.value.step === 'ready';
    if (game && isFree && isAskedFor(game.world, wanted)) {
      if (navigator.locks) identities.set(game.world, { id, playedAt, claim: Promise.resolve(release) });
      // Another tab may be playing it still, so this one goes on with a copy, and leaves the original as a replay.
      else markFinished(summary).catch(report);
      offer.value = null;
      takeOver(game);
      if (!game.isAssisted) notify({ text: () => playText.value.resumed, brief: true });
      return true;
    }
    release?.();
    if (game || (release && !wanted)) offer.value = () => search({});
    return !isFree;
  }

  async function search(wanted?: LinkedGame): Promise<void> {
    offer.value = null;
    const games = await listUnfinished().catch(report);
    for (const game of games ?? []) if (await resume(game, wanted)) return;
  }

  const stopFollowing = stopAll(
    onChange(flow.scene, follow),
    // No timer runs after this.
    listenTo(window, { pagehide: () => recorder?.save() }),
  );
  const playedOn = gameToPlayOn.value;
  gameToPlayOn.value = null;
  if (playedOn) takeOver({ ...playedOn, isAssisted: true });
  else search(linked);

  return {
    offer,
    awaitsPractice: () => flow.scene.value === arrival,
    gameId: () => recorder?.identity.id,
    replaceWith: (world) => recorder && identities.set(world, recorder.identity),
    stop() {
      isStopped = true;
      stopFollowing();
      recorder?.stop();
      if (recorder) close(recorder, false);
    },
  };
}

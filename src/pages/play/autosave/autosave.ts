import { type ReadonlySignal, signal } from '@preact/signals';
import { categoryOf } from '../../../engine/rules/category.ts';
import type { World } from '../../../engine/world.ts';
import { onChange } from '../../../input/listen.ts';
import { reportDatabaseError } from '../../../storage/replays/database.ts';
import { newGameId, type Summary } from '../../../storage/replays/game.ts';
import { listUnfinished, markFinished } from '../../../storage/replays/unfinished.ts';
import type { LinkedGame } from '../link.ts';
import { branchAt, type GameToPlay } from '../played-game.ts';
import type { Screen, ScreenMachine } from '../screen-machine.ts';
import type { Unlock } from './game-lock.ts';
import { type Identity, type Recorder, startRecorder } from './recorder.ts';

/** Records every game, and brings back one that was left unfinished. */
export interface Autosave {
  /** `offering`: an unfinished game waits in the library, as the link asked for another or there were several. */
  readonly state: ReadonlySignal<'idle' | 'offering' | 'recording' | 'stopped'>;
  acceptOffer(): void;
  /** An assisted game has just come on screen. It has no record to protect, so its board need not stay covered. */
  awaitsPractice(): boolean;
  /** In the library, of the game on screen. */
  gameId(): string | undefined;
  /** `world`, once it is on screen, is stored in place of the game that is there now. */
  replaceWith(world: World): void;
  /** The paused game on screen stays unfinished, and this tab's, while practice takes its place. */
  suspend(): void;
  /** Goes back to the game that practice interrupted, or else to the ready screen. */
  leavePractice(): void;
  save(): void;
  /** The game on screen stays unfinished. */
  stop(): void;
}

export interface AutosaveOptions {
  lock(id: string): Promise<Unlock>;
  /** Whether `lock` really keeps other tabs out. */
  hasLocks: boolean;
  /** Resolves to null if the code cannot be fetched. */
  loadReader(): Promise<typeof import('./resume.ts') | null>;
  onResumed(): void;
}

function isAskedFor({ options }: World, linked: LinkedGame): boolean {
  // A link to a mode that gives no size asks for the usual one.
  if (linked.mode && categoryOf(options) !== categoryOf({ ...linked, mode: linked.mode })) return false;
  return Object.entries(linked).every(([name, value]) => `${options[name as keyof LinkedGame]}` === `${value}`);
}

/** `first` is a game to play on, or else what an unfinished game must match to be resumed unasked. With neither, none is. */
export function startAutosave(
  screens: ScreenMachine,
  first: GameToPlay | LinkedGame | undefined,
  page: AutosaveOptions,
): Autosave {
  const state = signal<Autosave['state']['value']>('idle');
  const identities = new WeakMap<World, Identity>();
  let recorder: Recorder | null = null;
  let assistedOn: Screen | null = null;
  let suspended: Recorder | null = null;
  /** Set by resumed practice. The game that it interrupted is then in the library, and must match this. */
  let wantedAfterPractice: LinkedGame | undefined;

  function load(game: GameToPlay): void {
    screens.load(game);
    if (game.isAssisted && !game.race) assistedOn = screens.current.value;
    else page.onResumed();
  }

  function newIdentity(): Identity {
    const id = newGameId();
    return { id, playedAt: Date.now(), lock: page.lock(id) };
  }

  async function close({ save, identity }: Recorder, isAbandoned: boolean): Promise<void> {
    await save(isAbandoned);
    (await identity.lock)?.();
  }

  function onScreen({ step, game }: Screen): void {
    if (game !== recorder?.game) {
      const identity = game && (identities.get(game.world) ?? newIdentity());
      recorder?.stop();
      if (recorder === suspended) recorder?.save();
      else if (recorder && recorder.identity !== identity) close(recorder, true);
      recorder = game && identity && startRecorder(game, identity);
    }
    if (step === 'paused' || step === 'over') recorder?.saveSoon();
    if (game) state.value = 'recording';
    else search(wantedAfterPractice, false);
    if (!game) wantedAfterPractice = undefined;
  }

  /** With nothing `wanted`, it is only offered. Resolves to whether the search is over. */
  async function resume(summary: Summary, wanted?: LinkedGame): Promise<boolean> {
    const { id, playedAt } = summary;
    const [unlock, reader] = await Promise.all([page.lock(id), page.loadReader()]);
    const game = unlock && wanted && (await reader?.readUnfinished(id).catch(reportDatabaseError));
    const isFree = state.value === 'idle' || state.value === 'offering';
    if (game && isFree && isAskedFor(game.world, wanted)) {
      if (page.hasLocks) identities.set(game.world, { id, playedAt, lock: Promise.resolve(unlock) });
      // Another tab may be playing it still, so this one goes on with a copy, and leaves the original as a replay.
      else markFinished(summary).catch(reportDatabaseError);
      if (game.isAssisted && !game.race) wantedAfterPractice = wanted;
      load(game);
      return true;
    }
    unlock?.();
    if (isFree && (game || (unlock && !wanted))) state.value = 'offering';
    return !isFree;
  }

  async function search(wanted?: LinkedGame, wantsAssisted = true): Promise<void> {
    state.value = 'idle';
    const games = await listUnfinished().catch(reportDatabaseError);
    for (const game of games ?? []) {
      if (await resume(game, wantsAssisted || !game.assisted ? wanted : undefined)) return;
    }
  }

  const stopFollowing = onChange(screens.current, onScreen);
  if (first && 'world' in first) load({ ...first, isAssisted: true, branch: branchAt(first.world) });
  else search(first);

  return {
    state,
    acceptOffer: () => search({}),
    awaitsPractice: () => screens.current.value === assistedOn,
    gameId: () => recorder?.identity.id,
    replaceWith: (world) => recorder && identities.set(world, recorder.identity),
    suspend() {
      suspended = recorder;
    },
    leavePractice() {
      if (!suspended) return screens.quit();
      const { game, identity } = suspended;
      suspended = null;
      identities.set(game.world, identity);
      screens.restore(game);
    },
    save: () => recorder?.save(),
    stop() {
      state.value = 'stopped';
      stopFollowing();
      recorder?.stop();
      if (recorder) close(recorder, false);
      // It is not saved again, so that practice stays the last saved, and is the one to be resumed.
      suspended?.identity.lock.then((unlock) => unlock?.());
    },
  };
}

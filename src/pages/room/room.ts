import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Round } from '../../engine/match/round.ts';
import { matchSnapshotOf } from '../../engine/match/snapshot.ts';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import type { Member, RoomRequest, RoomState } from '../../online/room-messages.ts';
import type { RoundMessage } from '../../online/round-messages.ts';
import type { GameView } from '../../session/game-view.ts';
import { type OnlineScreen, startOnlineSession } from '../../session/online-session.ts';
import type { CloseReason, ConnectionStatus, RoomConnection } from '../../session/room-connection.ts';
import { createPerson, type Person } from '../../session/seat-person.ts';
import { isInPlay } from '../../session/steps.ts';
import { saveMatch } from '../../storage/replays/save-match.ts';
import { savedSetUp } from '../../storage/versus-set-up.ts';
import { roomText } from '../../text/room.ts';
import type { Lineup } from '../../ui/match/lineup.ts';
import { startMatchView } from '../../ui/match/match-view.ts';
import { notify } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { areOnlyBotsLeft, memberOf, nameOf, type RoundInfo } from './members.ts';

/** `lost`: the host answered before. `not-loaded`: there is no network to fetch the rooms' client from. */
export type Ending = CloseReason | 'lost' | 'not-loaded';

/** The room as the host last told it, and this person in it. */
export interface Presence {
  state: RoomState;
  own: Member;
}

/** A round on screen, with who plays it. */
export type ShownRound = OnlineScreen & Pick<RoundInfo, 'number' | 'players'>;

/** All that runs in a room's page, input aside. Its components only read it and call it. */
export interface Room {
  /** Null until the host has answered. */
  readonly presence: ReadonlySignal<Presence | null>;
  readonly isRejoining: ReadonlySignal<boolean>;
  /** Why the connection has closed for good. */
  readonly ending: ReadonlySignal<Ending | null>;
  readonly lanUrls: ReadonlySignal<string[]>;
  readonly pingsMs: ReadonlySignal<Record<number, number>>;
  /** Null in the lobby. */
  readonly shown: ReadonlySignal<ShownRound | null>;
  readonly lineup: ReadonlySignal<Lineup | null>;
  /** The last round to be stored, and its id among the replays. */
  readonly stored: ReadonlySignal<{ roundId: number; id: string | null } | null>;
  readonly isMenuOpen: ReadonlySignal<boolean>;
  readonly view: GameView;
  readonly person: Person;
  request(request: RoomRequest): void;
  setReady(isReady: boolean): void;
  setMenuOpen(isOpen: boolean): void;
  /** From a round's result. */
  showLobby(): void;
  frame(nowMs: number): void;
  /** Leaves the room. */
  stop(): void;
}

function lineupOf(
  { round, step, seat, number, players }: ShownRound,
  { firstTo }: RoomState,
  lastSeen: Map<number, Member>,
): Lineup {
  return {
    round,
    step,
    order: [...new Set([seat ?? 0, ...players.keys()])],
    people: seat === null ? 0 : 1,
    players: players.map((player) => {
      const member = lastSeen.get(player.id);
      return { name: nameOf(member ?? player), wins: member?.wins ?? 0 };
    }),
    series: { firstTo, roundNumber: number },
  };
}

/** The same after a reload and in a second tab, so that the library gets a round once. */
function replayIdOf(round: Round): string {
  return [round.worlds[0].options.seed >>> 0, round.state.timeMs]
    .map((part) => part.toString(36).padStart(7, '0'))
    .join('');
}

/** Tells a page of an old version from one with no network. A HEAD bypasses the service worker. */
function isSiteUp(): Promise<boolean> {
  return fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}

export function startRoom(app: App, host: HTMLElement, code: string, joinAgain: () => void): Room {
  const { settings, sound } = app;
  const presence = signal<Presence | null>(null);
  const isRejoining = signal(false);
  const ending = signal<Ending | null>(null);
  const lanUrls = signal<string[]>([]);
  const pingsMs = signal<Record<number, number>>({});
  const stored = signal<Room['stored']['value']>(null);
  const isMenuOpen = signal(false);
  /** Null for a round whose result is not to be shown. */
  const roundInfo = signal<RoundInfo | null>(null);
  /** The round's players by id, so that a result keeps the name and wins of one who has left. */
  const lastSeen = new Map<number, Member>();
  let connection: RoomConnection | undefined;
  let isStopped = false;
  /** What they asked before there was a connection. */
  let wantsReady = false;

  const person = createPerson((command) => {
    if (command === 'pause')
      isMenuOpen.value = !isMenuOpen.value && step.value === 'playing' && shown.value?.seat !== null;
    else if (step.value === 'playing' && shown.value && areOnlyBotsLeft(shown.value))
      connection?.request({ type: 'skip' });
  });
  const session = startOnlineSession({
    person,
    sound,
    send: (report) => connection?.sendRound(report),
    clockOffsetMs: () => connection?.clockOffsetMs() ?? 0,
  });
  const shown = computed((): ShownRound | null => {
    const [screen, info] = [session.current.value, roundInfo.value];
    if (!screen || !info || (ending.value && screen.step !== 'over')) return null;
    return { ...screen, number: info.number, players: info.players };
  });
  const step = computed(() => shown.value?.step ?? 'ready');
  const lineup = computed(() => shown.value && presence.value && lineupOf(shown.value, presence.value.state, lastSeen));
  const matchView = startMatchView(app, host, lineup, () => 1);

  /** A phone freezes the page while its owner sends the link. The place lapses, and with it a room of one person. */
  function hasOnlyLapsed(reason: Ending): boolean {
    const isPlaying = isInPlay(step.value) && shown.value?.seat !== null;
    const isAlone = presence.value?.state.members.filter(({ bot }) => !bot).length === 1;
    return !isPlaying && (reason === 'timed-out' || (reason === 'room-lost' && isAlone));
  }

  function end(reason: Ending): void {
    stopPlaying();
    isRejoining.value = false;
    if (hasOnlyLapsed(reason)) joinAgain();
    else ending.value = reason === 'unreachable' && presence.value ? 'lost' : reason;
  }

  function onStatus(status: ConnectionStatus): void {
    isRejoining.value = status.phase === 'rejoining';
    if (isRejoining.value) pingsMs.value = {};
    if (status.phase === 'open') lanUrls.value = status.lanUrls;
    if (status.phase === 'closed') end(status.reason);
  }

  function onRoom(state: RoomState, ownId: number): void {
    for (const member of state.members) {
      if (state.round?.players.some(({ id }) => id === member.id)) lastSeen.set(member.id, member);
    }
    presence.value = { state, own: memberOf(state, ownId) as Member };
  }

  function onRound(message: RoundMessage): void {
    const info = presence.value?.state.round;
    batch(() => {
      // Whoever comes in after a round has no part in it.
      if (message.type === 'start' && info) roundInfo.value = info.isOver && message.seat === null ? null : info;
      session.receive(message);
    });
  }

  function join({ connect }: typeof import('./connect.ts')): void {
    if (isStopped) return;
    connection = connect({
      code,
      name: savedSetUp().value.name,
      onStatus,
      onRound,
      onRoom,
      onPings: (all) => (pingsMs.value = all),
      onDenial: (denial) => notify({ text: () => roomText.value.denials[denial], brief: true }),
    });
    if (wantsReady) setReady(true);
  }

  function setReady(isReady: boolean): void {
    const { handling, initialActions } = settings.value;
    wantsReady = isReady;
    connection?.request({ type: 'ready', isReady, options: { handling, initialActions } });
  }

  function save(round: Round): Promise<string | null> {
    const names = lineup.value?.players.map(({ name }) => name) ?? [];
    return saveMatch(round, { id: replayIdOf(round), names, playedAt: Date.now() - round.state.timeMs });
  }

  async function store(): Promise<void> {
    const over = shown.value;
    if (over?.step === 'over') stored.value = { roundId: over.id, id: await save(over.round) };
  }

  /** A player keeps what they saw of a round that goes on without them. */
  function stopPlaying(): void {
    const unfinished = session.playSoFar();
    if (unfinished) save(unfinished);
    session.stop();
  }

  function followRound(): void {
    const round = session.current.value?.round;
    if (round) app.matchOnScreen = () => matchSnapshotOf(round);
  }

  app.onScreen = () => ({ world: matchView.firstWorld(), screen: step.value === 'countdown' ? 'ready' : step.value });
  import('./connect.ts').then(join, async () => end((await isSiteUp()) ? 'version' : 'not-loaded'));

  return {
    ...{ presence, isRejoining, ending, lanUrls, pingsMs, shown, lineup, stored, isMenuOpen, person, setReady },
    view: matchView.view,
    request: (request) => connection?.request(request),
    setMenuOpen: (isOpen) => (isMenuOpen.value = isOpen),
    showLobby() {
      if (step.value === 'over') roundInfo.value = null;
    },
    frame(nowMs) {
      session.frame(nowMs);
      if (!session.isStarved(nowMs)) matchView.draw(nowMs, session.timeOf);
    },
    stop: stopAll(
      onChange(shown, store),
      onChange(step, () => (isMenuOpen.value = false)),
      // The host has the handling that came with the last `ready`.
      onChange(settings, () => presence.value?.own.isReady && setReady(true)),
      effect(followRound),
      listenTo(window, { pagehide: session.flush }),
      stopPlaying,
      matchView.stop,
      () => {
        isStopped = true;
        connection?.leave();
        app.onScreen = app.matchOnScreen = null;
      },
    ),
  };
}

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Round } from '../../engine/match/round.ts';
import { matchSnapshotOf } from '../../engine/match/snapshot.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { onChange, stopAll } from '../../input/listen.ts';
import { startGestures } from '../../session/devices.ts';
import type { GameView } from '../../session/game-view.ts';
import { randomSeed } from '../../session/random-seed.ts';
import { opponentSeat } from '../../session/seat-opponent.ts';
import { createPerson, type Person } from '../../session/seat-person.ts';
import { saveMatch } from '../../storage/replays/save-match.ts';
import { openShared, type Saved } from '../../storage/saved.ts';
import { type SetUp, savedSetUp } from '../../storage/versus-set-up.ts';
import { versusText } from '../../text/versus.ts';
import type { Lineup } from '../../ui/match/lineup.ts';
import { startMatchView } from '../../ui/match/match-view.ts';
import type { Profile } from '../../ui/match/profile.ts';
import { notify } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { matchToTakeOver } from '../pending-games.ts';
import { startInput } from './input.ts';
import { lineupOf } from './lineup.ts';
import { arePeopleOut, createMatchScreens, type Match, type MatchScreens } from './match-screens.ts';
import { namesOf } from './names.ts';
import { createProfiles } from './profiles.ts';
import { newSeries, type PersonName, seatsOfPeople, takenOverSeries } from './series.ts';
import { resumeMatch, SUSPENDED_FORMAT, suspendedOf } from './suspended.ts';

const setUp = savedSetUp();
const suspended = openShared(SUSPENDED_FORMAT);

/** All that runs on the versus page. Its components only read it and call it. */
export interface Versus {
  readonly screens: MatchScreens;
  readonly setUp: Saved<SetUp>;
  readonly profiles: Record<PersonName, Profile>;
  readonly lineup: ReadonlySignal<Lineup | null>;
  readonly view: GameView;
  /** The first of the people at the machine, who has the touch screen. */
  readonly person: Person;
  /** The last round to be stored, and its id among the replays. */
  readonly stored: ReadonlySignal<{ round: Round; id: string | null } | null>;
  stop(): void;
}

function readSuspended(): Match | null {
  try {
    return suspended.value.match ? resumeMatch(suspended.value.match) : null;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify({ text: () => versusText.value.damaged });
    return null;
  }
}

export function startVersus(app: App, host: HTMLElement): Versus {
  const { settings, sound } = app;
  const profiles = createProfiles({ settings, setUp });
  const people = [createPerson(onCommand), createPerson(onCommand)];
  const stored = signal<Versus['stored']['value']>(null);
  const screens = createMatchScreens({
    setUp,
    sound,
    seed: randomSeed,
    tuningOf: (who) => ({ handling: profiles[who].handling(), initialActions: settings.value.initialActions }),
    seatFor: (entrant, world, seat) =>
      entrant.who === 'bot'
        ? opponentSeat(world, { ...entrant, seed: world.options.seed + seat })
        : people[entrant.who === 'second' ? 1 : 0].seatAt(world),
    async store({ series, round, playedAt }) {
      // Whoever is sent the replay is not "you".
      const names = namesOf(series).map((name, seat) => (series.entrants[seat].who === 'bot' ? name : ''));
      stored.value = { round, id: await saveMatch(round, { names, playedAt, assisted: series.isTakenOver }) };
    },
  });
  const round = computed(() => screens.current.value.match?.round);
  const isShared = computed(
    () => seatsOfPeople(screens.current.value.match?.series ?? newSeries(setUp.value)).length > 1,
  );
  const pads = [0, 1].map((index) => computed(() => setUp.value.people[index].pad));
  const lineup = computed(() => lineupOf(screens.current.value));
  const matchView = startMatchView(app, host, lineup, () => (isShared.value ? 2 : 1));
  const { view } = matchView;

  function onCommand(command: 'pause' | 'restart', wallMs: number): void {
    const { step, match } = screens.current.value;
    if (!match) return;
    if (command === 'pause') (step === 'paused' ? screens.proceed : screens.pause)(wallMs);
    else if (step === 'over' || (step === 'playing' && arePeopleOut(match))) screens.proceed(wallMs);
    // A slip of one person's finger must not end the other's round.
    else if (step === 'paused' || !isShared.value) screens.start(wallMs);
  }

  function frame(nowMs: number): void {
    screens.frame(nowMs);
    matchView.draw(nowMs, screens.current.value.match?.session.timeMs);
  }

  /** The frame listener comes after the devices', so that a pad's press shows at once. */
  function listenToPeople(): () => void {
    const players = isShared.value
      ? [profiles.first, profiles.second].map((profile, i) => ({ person: people[i], profile, pad: pads[i].value }))
      : [{ person: people[0], profile: profiles.alone }];
    return stopAll(startInput(app, screens, players), app.frames.add(frame), () => {
      for (const { controls } of people) controls.upAll(performance.now());
    });
  }

  function followRound(): void {
    const shown = round.value;
    if (shown) app.matchOnScreen = () => matchSnapshotOf(shown);
  }

  function suspend(): void {
    const match = suspendedOf(screens.current.value);
    if (match || suspended.peek().match) untracked(() => suspended.update((saved) => ({ ...saved, match })));
  }

  const pause = (): void => screens.pause(performance.now());
  app.onScreen = () => {
    const { step } = screens.current.value;
    return { world: matchView.firstWorld(), screen: step === 'countdown' ? 'ready' : step };
  };

  const left = readSuspended();
  if (left) screens.load(left);
  const stopSuspending = onChange(screens.current, suspend);
  if (matchToTakeOver.value) {
    const { round: taken, player } = matchToTakeOver.value;
    const series = takenOverSeries(setUp.value, taken.worlds.length, player);
    screens.start(performance.now(), { series, round: taken, playedAt: Date.now() });
    matchToTakeOver.value = null;
  }

  const stop = stopAll(
    stopSuspending,
    pause,
    // A page is stopped during a render, when listeners to signals wait for its end.
    suspend,
    effect(listenToPeople),
    effect(followRound),
    startGestures(host, view, people[0]),
    app.onInterruption(pause),
    screens.stop,
    matchView.stop,
    () => {
      app.onScreen = null;
      app.matchOnScreen = null;
    },
  );
  return { screens, setUp, profiles, lineup, view, person: people[0], stored, stop };
}

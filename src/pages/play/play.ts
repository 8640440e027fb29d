import { effect, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { PlacedPiece } from '../../engine/pieces.ts';
import type { RulesName } from '../../engine/rules/rule-sets.ts';
import { startWorld } from '../../engine/start.ts';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import type { Layout } from '../../render/layout.ts';
import { createAutoQuality } from '../../session/auto-quality.ts';
import { startDevices, startGestures } from '../../session/devices.ts';
import { type GameView, startGameView } from '../../session/game-view.ts';
import { playMusicWhile } from '../../session/music.ts';
import { createPerson, type Person } from '../../session/seat-person.ts';
import { isInPlay } from '../../session/steps.ts';
import { isDefault } from '../../storage/looks/look.ts';
import { playText } from '../../text/play.ts';
import { isDialogOpen, onMenuButton, onMenuKey, takenOn } from '../../ui/menu-keys.ts';
import { notify, notifyOnce } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { loadLazily } from '../lazy.ts';
import { gameToPlayOn, raceToOffer } from '../pending-games.ts';
import { type Autosave, startAutosave } from './autosave/autosave.ts';
import { lockGame } from './autosave/game-lock.ts';
import { createDemo } from './demo.ts';
import { type GameToPlay, type Race, saveRecord } from './played-game.ts';
import { createScreenMachine, type ScreenMachine } from './screen-machine.ts';
import { createSetup, type Setup } from './setup.ts';

/** In CSS pixels, for a tall layout: the score above the well, and the touch buttons under it. */
const HEADLINE_PX = 44;
const BUTTONS_PX = 116;

/** What the game page knows of practice while it is open. */
export interface OpenPractice {
  /** Beside the stage. */
  readonly panel: JSX.Element;
  /** Over the well. The editor takes the place of the pause and results screens. */
  readonly hintOutline: JSX.Element;
  readonly editor: JSX.Element | null;
  /** What Restart begins. */
  retry(): GameToPlay;
  stop(): void;
}

/** All that runs on the game page. Its components only read it and call it. */
export interface Play {
  readonly screens: ScreenMachine;
  readonly setup: Setup;
  readonly view: GameView;
  readonly person: Person;
  readonly autosave: Autosave;
  readonly practice: Signal<OpenPractice | null>;
  /** A place suggested for the falling piece. */
  readonly hint: Signal<PlacedPiece | null>;
  /** Of the game on screen, or else of the next. */
  rules(): RulesName;
  stop(): void;
}

export function startPlay(app: App, host: HTMLElement): Play {
  const { settings, records } = app;
  const setup = createSetup(settings);
  const practice = signal<OpenPractice | null>(null);
  const hint = signal<PlacedPiece | null>(null);
  const person = createPerson((command, wallMs) => {
    const { step } = screens.current.value;
    if (step === 'ready') return;
    if (command === 'restart') screens.start(wallMs);
    else if (step === 'paused') screens.proceed(wallMs);
    else screens.pause(wallMs);
  });
  const screens = createScreenMachine({
    ...app,
    nextGame: () => practice.value?.retry() ?? race()?.again(setup.options()) ?? { world: startWorld(setup.options()) },
    seatsFor: (world) => [person.seatAt(world)],
    nowMs: () => performance.now(),
  });
  const rules = (): RulesName => screens.current.value.game?.world.options.rules ?? setup.choices().rules;
  const race = (): Race | undefined => screens.current.value.game?.race;
  const qualityAt = createAutoQuality(settings);
  const demo = signal(createDemo(setup));
  const renewDemo = (): unknown => (demo.value = createDemo(setup));

  function margins(shape: Layout['shape']): { top: number; bottom: number } {
    if (shape === 'wide') return { top: 0, bottom: 0 };
    const isEditing = practice.value && !isInPlay(screens.current.value.step);
    return { top: HEADLINE_PX, bottom: settings.value.touchButtons && !isEditing ? BUTTONS_PX : 0 };
  }

  function show(): void {
    const { step, game } = screens.current.value;
    if (game)
      view.show(
        game.session.seats.map(({ world }) => world),
        {
          audible: true,
          paused: step === 'paused' || step === 'over',
          covered: step === 'paused' && !practice.value,
          hint: hint.value,
        },
      );
    else view.show([demo.value.seats[0].world], { previews: false });
  }

  /** The player may never come back, so the score so far counts. */
  function interrupt(): void {
    screens.pause(performance.now());
    const { game } = screens.current.value;
    if (game) saveRecord(game, records);
  }

  /** Whoever chose or wrote a backdrop would take it for broken. */
  function explainFrozenBackdrop(): void {
    if (!isDefault(app.look.value, 'backdrop'))
      notifyOnce('frozen backdrop', { text: () => playText.value.backdropFrozen, brief: true });
  }

  function offerPastedLink({ clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text');
    if (text?.includes('#/replays/') && !isDialogOpen()) raceToOffer.value = text;
  }

  /** It must not open over play, and a race begun in practice would have its hints. */
  function withdrawRaceOffer(): void {
    if (raceToOffer.value !== null && (isInPlay(screens.current.value.step) || practice.value))
      raceToOffer.value = null;
  }

  function frame(nowMs: number): void {
    screens.frame(nowMs);
    const { step, game } = screens.current.value;
    const quality = qualityAt(nowMs, step);
    if (!quality) return;
    if (quality.backdrop.hertz === 0 && view.quality.backdrop.hertz > 0) explainFrozenBackdrop();
    view.quality = quality;
    if (!game && !view.isCalm()) demo.value.frame(nowMs);
    view.draw(nowMs, (game?.session ?? demo.value).timeMs);
  }

  const view = startGameView(app, host, { margins, layOut: (size) => race()?.layOut(size, margins) });
  app.onScreen = () => {
    const { step, game } = screens.current.value;
    return { world: (game ?? demo.value.seats[0]).world, screen: step === 'countdown' ? 'ready' : step };
  };
  const first = raceToOffer.value ? undefined : (gameToPlayOn.value ?? setup.linked.value);
  const autosave = startAutosave(screens, first, {
    lock: lockGame,
    hasLocks: Boolean(navigator.locks),
    loadReader: () => loadLazily(() => import('./autosave/resume.ts')),
    onResumed: () => notify({ text: () => playText.value.resumed, brief: true }),
  });
  gameToPlayOn.value = null;

  const stop = stopAll(
    startDevices(app, person, {
      rules,
      menuKey: (event, command) => onMenuKey(screens, rules(), practice.value !== null, event, command),
      taken: (device, wallMs) => takenOn(screens.current.value, device, wallMs),
    }),
    startGestures(host, view, person),
    playMusicWhile(
      app,
      () => isInPlay(screens.current.value.step),
      () => [screens.current.value.game?.world ?? []].flat(),
    ),
    app.frames.add(frame),
    app.gamepads.listen((event) => onMenuButton(screens, event)),
    // No timer runs after this.
    listenTo(window, { pagehide: autosave.save }),
    listenTo(window, { paste: offerPastedLink }),
    app.onInterruption(interrupt),
    effect(show),
    effect(withdrawRaceOffer),
    onChange(setup.linked, renewDemo),
    onChange(settings, () => demo.value.seats[0].world.options.rules !== setup.choices().rules && renewDemo()),
    () => {
      interrupt();
      app.onScreen = raceToOffer.value = null;
      practice.value?.stop();
    },
    autosave.stop,
    view.stop,
  );
  return { screens, setup, view, person, autosave, practice, hint, rules, stop };
}

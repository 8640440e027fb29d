import { type Signal, signal } from '@preact/signals';
import type { PlacedPiece } from '../../engine/pieces.ts';
import type { RulesName } from '../../engine/rules/rule-sets.ts';
import { type Command, isAction } from '../../input/bindings.ts';
import { onChange, stopAll } from '../../input/listen.ts';
import type { Layout } from '../../render/layout.ts';
import { type GameView, startGameView } from '../../session/game-view.ts';
import { type Player, startPlayer } from '../../session/player.ts';
import { isDefault } from '../../storage/looks/look.ts';
import { playText } from '../../text/play.ts';
import { notifyOnce } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { createPacing } from './auto-quality.ts';
import { type Keeping, startKeeping } from './autosave/autosave.ts';
import { createDemo, type Demo } from './demo.ts';
import { createFlow, type Flow } from './flow.ts';
import { createMenuKeys } from './menu-keys.ts';
import type { OpenPractice } from './practice/open.tsx';
import { keepRecord } from './round.ts';
import { createSetup, type Setup } from './setup.ts';

/** In CSS pixels, for a tall layout: the score above the well, and the touch buttons under it. */
const HEADLINE_PX = 44;
const BUTTONS_PX = 116;

/** The game page's running parts, joined. The screens only read it and call it. */
export interface Table {
  readonly flow: Flow;
  readonly setup: Setup;
  readonly view: GameView;
  readonly player: Player;
  readonly keeping: Keeping;
  readonly practice: Signal<OpenPractice | null>;
  /** A place suggested for the falling piece. */
  readonly hint: Signal<PlacedPiece | null>;
  /** When the player last pressed an action's key, on the clock of `performance.now()`. */
  readonly lastPress: { atMs: number };
  /** Of the game on screen, or else of the next. */
  rules(): RulesName;
  stop(): void;
}

export function startTable(app: App, host: HTMLElement): Table {
  const { settings, records } = app;
  const setup = createSetup(settings);
  const practice = signal<OpenPractice | null>(null);
  const flow = createFlow({
    ...app,
    options: () => (practice.value ?? setup).options(),
    held: () => player.heldActions(),
  });
  const rules = (): RulesName => flow.scene.value.round?.world.options.rules ?? setup.choices().rules;
  const menuKeys = createMenuKeys(flow, rules, () => practice.value !== null);
  const qualityAt = createPacing(settings);
  const hint = signal<PlacedPiece | null>(null);
  const lastPress = { atMs: -Infinity };
  let demo: Demo = createDemo(setup);

  function margins(shape: Layout['shape']): { top: number; bottom: number } {
    if (shape === 'wide') return { top: 0, bottom: 0 };
    return { top: HEADLINE_PX, bottom: settings.value.touchButtons ? BUTTONS_PX : 0 };
  }

  function onCommand(command: Command, isDown: boolean, timeMs: number): void {
    const { step } = flow.scene.value;
    if (isAction(command)) {
      if (isDown) lastPress.atMs = timeMs;
      flow.key(command, isDown, timeMs);
    } else if (isDown && step !== 'ready') {
      if (command === 'restart') flow.start(timeMs);
      else if (step === 'paused') flow.resume(timeMs);
      else flow.pause(timeMs);
    }
  }

  function show(): void {
    const { step, round } = flow.scene.value;
    if (round)
      view.show(round.world, { audible: true, covered: step === 'paused' && !practice.value, hint: hint.value });
    else view.show(demo.world, { previews: false });
  }

  function renewDemo(): void {
    demo = createDemo(setup);
    show();
  }

  /** The player may never come back, so the score so far counts. */
  function breakOff(): void {
    flow.pause(performance.now());
    const { round } = flow.scene.value;
    if (round) keepRecord(round, records);
  }

  /** Whoever chose or wrote a backdrop would take it for broken. */
  function explainStill(): void {
    if (!isDefault(app.look.value, 'backdrop'))
      notifyOnce('still', { text: () => playText.value.backdropFrozen, brief: true });
  }

  function frame(nowMs: number): void {
    flow.frame(nowMs);
    const { step, round } = flow.scene.value;
    const quality = qualityAt(nowMs, step);
    if (!quality) return;
    if (quality.scenery !== view.quality.scenery && quality.scenery === 'still') explainStill();
    view.quality = quality;
    view.draw(nowMs, round ? round.live.clock.timeMs : view.isCalm() ? undefined : demo.frame(nowMs));
  }

  const view = startGameView(app, host, { margins });
  const player = startPlayer(app, {
    surface: host,
    view,
    rules,
    onCommand,
    takes: menuKeys.takes,
    touched() {
      const { step, round } = flow.scene.value;
      return step === 'playing' ? round.world : null;
    },
  });
  app.onScreen = () => {
    const { step, round } = flow.scene.value;
    return { world: (round ?? demo).world, screen: step === 'countdown' ? 'ready' : step };
  };
  const keeping = startKeeping(flow, setup.linked.value);
  show();

  const stop = stopAll(
    app.frames.add(frame),
    app.gamepads.listen(menuKeys.onPad),
    app.onInterruption(breakOff),
    onChange(flow.scene, show),
    onChange(hint, show),
    onChange(practice, show),
    onChange(setup.linked, renewDemo),
    onChange(settings, () => demo.world.options.rules !== setup.choices().rules && renewDemo()),
    () => {
      breakOff();
      app.onScreen = null;
      practice.value?.stop();
    },
    keeping.stop,
    player.stop,
    view.stop,
  );
  return { flow, setup, view, player, keeping, practice, hint, lastPress, rules, stop };
}

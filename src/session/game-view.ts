import { type ReadonlySignal, signal } from '@preact/signals';
import { cueOf } from '../audio/cues.ts';
import type { PlacedPiece } from '../engine/pieces.ts';
import { listen, type World } from '../engine/world.ts';
import { onChange, stopAll } from '../input/listen.ts';
import type { Place } from '../render/block-data.ts';
import { type BoardLight, createBoardLight } from '../render/board-light.ts';
import { type BoardView, startBoardView, type ViewFrame } from '../render/board-view.ts';
import { type Layout, layOut, shapeFor } from '../render/layout.ts';
import { PALETTES } from '../render/palette.ts';
import { EVERY_FRAME } from '../render/passes/backdrop.ts';
import { setPalette, setShaderTime } from '../render/uniforms.ts';
import { QUALITY_STEPS, type Quality } from './quality.ts';
import type { Services } from './services.ts';
import { startShaderInputs } from './shader-inputs.ts';
import { attachStage, type Size } from './surface.ts';

/** In a pause, the shaders' time slows to a stop over this long. Then the stage's clock, which has let flares fade, stops too. */
const STOPPING_MS = 1200;

/** How the boards are shown. Sound is the first board's. */
export interface Showing {
  /** Whether its events make sound. */
  audible?: boolean;
  /** The backdrop slows to a stop, and then nothing is drawn. */
  paused?: boolean;
  /** Hides every block, as a paused game must. */
  covered?: boolean;
  previews?: boolean;
  hint?: PlacedPiece | null;
  /** The board that has the hint. The first by default. */
  hintBoard?: number;
}

export interface ViewOptions {
  /** CSS pixels to keep free above and below the well, in a layout of this shape. */
  margins?(shape: Layout['shape']): { top: number; bottom: number };
  /** In place of equal shares of the width. A layout with no `next` shows no previews. */
  layOut?(size: Size): Layout[] | undefined;
}

/** A tall layout has its figures above the well. */
export const ROOM_FOR_FIGURES: ViewOptions = { margins: (shape) => ({ top: shape === 'tall' ? 40 : 0, bottom: 0 }) };

/** Where the boards are, and the number of canvas pixels to a CSS pixel. */
export interface Arrangement {
  /** The first board's. */
  layout: Layout;
  layouts: Layout[];
  density: number;
}

/** Boards side by side on the stage, under the player's settings. The first is the player's own. */
export interface GameView {
  readonly arrangement: ReadonlySignal<Arrangement | null>;
  quality: Quality;
  /** Whether the player wants little motion. */
  isCalm(): boolean;
  /** Call it again with the same worlds to change how they are shown, or after the margins have changed. */
  show(worlds: readonly World[], showing?: Showing): void;
  /**
   * `gameTimeMs` is the game's time with its fraction, for smooth falling. `shaderSeconds` sets `iTime`, and has
   * the backdrop shaded at exactly that time. Otherwise it runs with `nowMs`, or stops under reduced motion.
   */
  draw(nowMs: number, gameTimeMs?: number | ((world: World) => number), shaderSeconds?: number): void;
  /** The first board's, in place of what its events say. */
  setLastEvents: BoardLight['setLastEvents'];
  stop(): void;
}

export function startGameView(
  { stage, settings, sound }: Services,
  host: HTMLElement,
  options: ViewOptions = {},
): GameView {
  const arrangement = signal<Arrangement | null>(null);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const inputs = startShaderInputs(stage, host);
  const surface = attachStage(stage, host);
  const frame: ViewFrame = { nowMs: 0, elapsedMs: 0, isCalm: false, effects: 'full' };
  /** A well's light fades on from one game to the next. */
  const lights: BoardLight[] = [];
  let boards: BoardView[] = [];
  let showing: Showing = {};
  let stopSound = (): void => {};
  /** `speed` is of the shaders' time, and `runsForMs` is what a paused stage's clock has left. */
  const clock = { wallMs: Number.NaN, seconds: 0, speed: 1, runsForMs: 0, stoppedMs: 0 };
  let isStale = true;

  function isCalm(): boolean {
    const { motion } = settings.value;
    return motion === 'auto' ? reducedMotion.matches : motion === 'reduced';
  }

  function replaceBoards(worlds: readonly World[]): void {
    stopSound();
    for (const board of boards) board.stop();
    stage.effects.clear();
    boards = worlds.map((world, well) => {
      lights[well] ??= createBoardLight(stage, well);
      return startBoardView(stage, well, world, lights[well], frame);
    });
    if (worlds.length > 0) stopSound = listen(worlds[0], (event) => showing.audible && sound.play(cueOf(event)));
  }

  function layOutBoards(): Layout[] {
    const given = options.layOut?.(surface.size);
    if (given) return given;
    const { heightPx, density } = surface.size;
    const widthPx = surface.size.widthPx / boards.length;
    const { top, bottom } = options.margins?.(shapeFor(widthPx, heightPx)) ?? { top: 0, bottom: 0 };
    return boards.map(({ world: { rules } }, index) => {
      const room = { leftPx: index * widthPx, widthPx, heightPx, topPx: top * density, bottomPx: bottom * density };
      return layOut(room, rules.previews, rules.actions.includes('hold'));
    });
  }

  function arrange(isResized: boolean): void {
    const { covered, previews = true, hint = null, hintBoard = 0 } = showing;
    const { ghost, palette, smoothFall } = settings.value;
    const layouts = layOutBoards();
    const places: Place[] = [];
    const drawn = layouts.map(({ well, hold, next }, index) => {
      const board = boards[index].arrange(places.length, {
        ghost,
        previews: previews && next.length > 0,
        smoothFall,
        hint: index === hintBoard ? hint : null,
      });
      places.push(well, hold, ...next);
      return board;
    });
    setPalette(stage.uniforms, PALETTES[palette]);
    stage.blocks.show(covered ? [] : drawn, places);
    if (covered) stage.effects.clear();
    if (!isResized && JSON.stringify(layouts) === JSON.stringify(arrangement.value?.layouts)) return;
    stage.wells.show(layouts.map(({ well }) => well));
    arrangement.value = { layout: layouts[0], layouts, density: surface.size.density };
  }

  function advanceClocks(wallMs: number, shaderSeconds?: number): void {
    const wallElapsedMs = Math.max(wallMs - clock.wallMs, 0) || 0;
    frame.elapsedMs = showing.paused ? Math.min(wallElapsedMs, clock.runsForMs) : wallElapsedMs;
    clock.stoppedMs += wallElapsedMs - frame.elapsedMs;
    clock.wallMs = wallMs;
    frame.nowMs = wallMs - clock.stoppedMs;
    clock.runsForMs = Math.max(clock.runsForMs - wallElapsedMs, 0);
    clock.speed = showing.paused ? Math.max(clock.speed - wallElapsedMs / STOPPING_MS, 0) : 1;
    const seconds = shaderSeconds ?? clock.seconds + (frame.isCalm ? 0 : (frame.elapsedMs * clock.speed) / 1000);
    setShaderTime(stage.uniforms, seconds, Math.max(seconds - clock.seconds, 0));
    clock.seconds = seconds;
    if (shaderSeconds === undefined && frame.elapsedMs > 0) stage.uniforms.uniforms.iFrame++;
  }

  const view: GameView = {
    arrangement,
    quality: QUALITY_STEPS[0],
    isCalm,
    setLastEvents: (last, gameTimeMs) => lights[0].setLastEvents(last, gameTimeMs),
    show(worlds, wanted = {}) {
      if (worlds.length !== boards.length || worlds.some((world, i) => world !== boards[i].world))
        replaceBoards(worlds);
      showing = wanted;
      clock.runsForMs = STOPPING_MS;
      isStale = true;
    },
    draw(nowMs, gameTimeMs, shaderSeconds) {
      if (boards.length === 0) return;
      frame.isCalm = isCalm();
      frame.effects = view.quality.effects;
      advanceClocks(nowMs, shaderSeconds);

      const isResized = surface.fit(view.quality.resolution);
      if (isResized || isStale) arrange(isResized);
      isStale = false;
      if (frame.elapsedMs > 0 || shaderSeconds !== undefined) inputs.update(nowMs);
      for (let i = 0; i < boards.length; i++) {
        const { world } = boards[i];
        boards[i].update(typeof gameTimeMs === 'function' ? gameTimeMs(world) : (gameTimeMs ?? world.state.timeMs));
      }
      stage.backdrop.setRate(shaderSeconds === undefined ? view.quality.backdrop : EVERY_FRAME);
      stage.draw(frame.nowMs);
    },
    stop: stopAll(
      onChange(settings, () => (isStale = true)),
      () => replaceBoards([]),
      inputs.stop,
      surface.stop,
      () => stage.blocks.show([], []),
    ),
  };
  return view;
}

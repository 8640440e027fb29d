import { type ReadonlySignal, signal } from '@preact/signals';
import { cueOf } from '../audio/cues.ts';
import type { GameEvent } from '../engine/events.ts';
import type { PlacedPiece } from '../engine/pieces.ts';
import { listen, type World } from '../engine/world.ts';
import { onChange } from '../input/listen.ts';
import { createEventEffects } from '../render/event-effects.ts';
import { gameBoard, placesOf } from '../render/game-board.ts';
import { type Layout, layOut, shapeFor } from '../render/layout.ts';
import { PALETTES } from '../render/palette.ts';
import { glideRows } from '../render/smooth-fall.ts';
import { setPalette, setShaderTime } from '../render/uniforms.ts';
import { createGameLight } from './game-light.ts';
import { QUALITY_STEPS, type Quality } from './quality.ts';
import type { Services } from './services.ts';
import { startShaderInputs } from './shader-inputs.ts';
import { attachStage } from './surface.ts';

/** How a game is shown. */
export interface Showing {
  /** Whether its events make sound. */
  audible?: boolean;
  /** Hides every block, as a paused game must. */
  covered?: boolean;
  previews?: boolean;
  hint?: PlacedPiece | null;
}

export interface ViewOptions {
  /** CSS pixels to keep free above and below the well, in a layout of this shape. */
  margins?(shape: Layout['shape']): { top: number; bottom: number };
}

/** A tall layout has its figures above the well. */
export const ROOM_FOR_FIGURES: ViewOptions = { margins: (shape) => ({ top: shape === 'tall' ? 40 : 0, bottom: 0 }) };

/** A layout, and the number of its pixels to a CSS pixel. */
export interface Arrangement {
  layout: Layout;
  density: number;
}

/** One game on the stage, with its effects and sound, under the player's settings. */
export interface GameView {
  readonly arrangement: ReadonlySignal<Arrangement | null>;
  quality: Quality;
  /** Whether the player wants little motion. */
  isCalm(): boolean;
  /** Call it again with the same world to change how it is shown, or after its margins have changed. */
  show(world: World, showing?: Showing): void;
  /**
   * `gameTimeMs` is the game's time with its fraction, for smooth falling. `shaderSeconds` sets `iTime`,
   * which otherwise runs with `nowMs`, or stands still under reduced motion.
   */
  draw(nowMs: number, gameTimeMs?: number, shaderSeconds?: number): void;
  stop(): void;
}

export function startGameView(services: Services, host: HTMLElement, options: ViewOptions = {}): GameView {
  const { stage, settings, sound } = services;
  const arrangement = signal<Arrangement | null>(null);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const light = createGameLight(stage);
  const inputs = startShaderInputs(stage, host);
  const surface = attachStage(stage, host);
  const last = { drawMs: Number.NaN, shaderSeconds: 0 };
  let shown: { world: World; showing: Showing; stop(): void } | null = null;
  let isStale = true;

  function isCalm(): boolean {
    const { motion } = settings.value;
    return motion === 'auto' ? reducedMotion.matches : motion === 'reduced';
  }

  function follow(world: World): () => void {
    const effectsOf = createEventEffects(world.rules);
    return listen(world, (event: GameEvent) => {
      if (shown?.showing.audible) sound.play(cueOf(event));
      light.hear(event, last.drawMs);
      for (const effect of effectsOf(event, isCalm() ? 'off' : view.quality.effects, last.drawMs))
        stage.effects.add(effect);
    });
  }

  function arrange(world: World, { covered, previews = true, hint = null }: Showing, isResized: boolean): void {
    const { widthPx, heightPx, density } = surface.size;
    const { top, bottom } = options.margins?.(shapeFor(widthPx, heightPx)) ?? { top: 0, bottom: 0 };
    const room = { widthPx, heightPx, topPx: top * density, bottomPx: bottom * density };
    const layout = layOut(room, world.rules.previews, world.rules.actions.includes('hold'));
    const { ghost, palette } = settings.value;
    setPalette(stage.uniforms, PALETTES[palette]);
    stage.blocks.show(covered ? [] : [gameBoard(world, { ghost, previews, hint })], placesOf(layout));
    if (covered) stage.effects.clear();
    if (!isResized && JSON.stringify(layout) === JSON.stringify(arrangement.value?.layout)) return;
    stage.well.moveTo(layout.well);
    stage.effects.moveTo(layout.well);
    arrangement.value = { layout, density };
  }

  const stopSettings = onChange(settings, () => {
    isStale = true;
  });

  const view: GameView = {
    arrangement,
    quality: QUALITY_STEPS[0],
    isCalm,
    show(world, showing = {}) {
      if (shown?.world !== world) {
        shown?.stop();
        stage.effects.clear();
      }
      shown = { world, showing, stop: shown?.world === world ? shown.stop : follow(world) };
      isStale = true;
    },
    draw(nowMs, gameTimeMs, shaderSeconds) {
      if (!shown) return;
      const { world } = shown;
      const calm = isCalm();
      const elapsedMs = Math.max(nowMs - last.drawMs, 0) || 0;
      const seconds = shaderSeconds ?? last.shaderSeconds + (calm ? 0 : elapsedMs / 1000);
      setShaderTime(stage.uniforms, seconds, Math.max(seconds - last.shaderSeconds, 0));
      last.shaderSeconds = seconds;
      last.drawMs = nowMs;

      const isResized = surface.fit(view.quality.resolution);
      if (isResized || isStale) arrange(world, shown.showing, isResized);
      isStale = false;
      inputs.update(nowMs);
      light.update(world, nowMs, elapsedMs, calm);
      stage.uniforms.uniforms.jfso_glideRows = settings.value.smoothFall
        ? glideRows(world, gameTimeMs ?? world.state.timeMs)
        : 0;
      stage.setScenery(view.quality.scenery);
      stage.draw(nowMs);
    },
    stop() {
      shown?.stop();
      shown = null;
      stopSettings();
      inputs.stop();
      surface.stop();
      stage.blocks.show([], []);
      stage.effects.clear();
      stage.uniforms.uniforms.jfso_glideRows = 0;
    },
  };
  return view;
}

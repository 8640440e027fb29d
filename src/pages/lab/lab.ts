import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Kind } from '../../engine/pieces.ts';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { BlockState } from '../../render/block-data.ts';
import { type LayerShader, layerShadersOf } from '../../render/layer-shader.ts';
import { LAYERS, type Layer } from '../../shader/prepare.ts';
import type { Look } from '../../storage/looks/look.ts';
import type { App } from '../app.ts';
import { type Cost, createCostMeter } from './cost-meter.ts';
import { createTimeline, type Timeline } from './lab-clock.ts';
import { startWorkshop, type Workshop } from './layer-editor.ts';
import { shadingOf } from './open-draft.ts';
import { startBotScene } from './scenes/bot-scene.ts';
import { startPlayerScene } from './scenes/player-scene.ts';
import type { LabScene, SceneGame, SceneName } from './scenes/scene.ts';
import { type Specimen, startBlockScene, startBoardScene, startEmptyScene } from './scenes/static-scenes.ts';

/** Where frames take longer than this, they queue up, and a compile would have to wait behind them. */
const SLOW_FRAME_MS = 20;
/** A compile holds frames back for this long at most. */
const MOST_HELD_MS = 250;
/** A key in the editor holds them back for this long, as its text would arrive only behind them. */
const KEY_MS = 50;

/** Everything that the lab's page shows and steers. */
export interface Lab {
  readonly workshops: Record<Layer, Workshop>;
  /** The one in the editor. */
  readonly layer: Signal<Layer>;
  readonly sceneName: Signal<SceneName>;
  readonly scene: ReadonlySignal<LabScene>;
  readonly specimen: Signal<Specimen>;
  readonly timeline: Timeline;
  readonly shaders: Record<Layer, LayerShader>;
  /** Where the compared preset's part of the picture begins, from 0 at the left to 1. */
  readonly divider: Signal<number>;
  readonly cost: ReadonlySignal<Cost | null>;
  look(name: string): Look;
  open(look: Look): void;
  picture(): Promise<Blob | null>;
  stop(): void;
}

export function startLab(app: App, host: HTMLElement): Lab {
  const { stage } = app;
  const workshop = (layer: Layer): Workshop => startWorkshop(app, layer, app.look.value);
  const workshops = { block: workshop('block'), backdrop: workshop('backdrop') };
  const layer = signal<Layer>('block');
  const sceneName = signal<SceneName>('bot');
  const specimen = signal<Specimen>({ kind: Kind.I, label: 0, state: BlockState.Falling });
  const timeline = createTimeline(!document.documentElement.hasAttribute('data-calm'));
  const shaders = layerShadersOf(stage);
  const divider = signal(0.5);
  const meter = createCostMeter();
  const starts = {
    bot: startBotScene,
    you: startPlayerScene,
    board: startBoardScene,
    block: startBlockScene,
    empty: startEmptyScene,
  };
  const startScene = (): LabScene => starts[sceneName.value](app, host, timeline, specimen);
  const scene = signal(startScene());
  /** A paused lab draws only when something has changed, which leaves the editor quick under any shader. */
  const drawn = { isStale: true, jumps: 0, pixelRatio: 0, atMs: 0, wasLast: false, isSlow: false };

  let keyAtMs = -Infinity;

  function onKey({ target }: KeyboardEvent): void {
    if ((target as HTMLElement).isContentEditable) keyAtMs = performance.now();
  }

  function redraw(): void {
    drawn.isStale = true;
  }

  function remeasure(): void {
    meter.restart();
    redraw();
  }

  function endComparison(): void {
    for (const one of LAYERS) shaders[one].compare(null);
  }

  function draw(nowMs: number): void {
    const { uniforms } = stage.uniforms;
    uniforms.iFrame = timeline.frame;
    scene.value.draw(nowMs);
    uniforms.iFrame = timeline.frame;
    shaders[layer.value].drawCompared(timeline.steadyMs, divider.value);
  }

  function frame(nowMs: number): void {
    timeline.tick(nowMs);
    if (drawn.wasLast) drawn.isSlow = nowMs - drawn.atMs > SLOW_FRAME_MS;
    drawn.wasLast = false;
    const isCompiling = workshops.block.isCompiling() || workshops.backdrop.isCompiling();
    const isEditing = isCompiling || nowMs - keyAtMs < KEY_MS;
    if (isEditing && drawn.isSlow && !drawn.isStale && nowMs - drawn.atMs < MOST_HELD_MS) return;

    const mayMeasure = !isEditing && document.activeElement !== host && !stage.gl.isContextLost();
    if (mayMeasure && meter.frame(nowMs, shaders[layer.value])) redraw();
    const hasChanged = drawn.isStale || drawn.jumps !== timeline.jumps || drawn.pixelRatio !== devicePixelRatio;
    if (!hasChanged && !timeline.isRunning.value) return;
    drawn.isStale = false;
    drawn.wasLast = true;
    drawn.jumps = timeline.jumps;
    drawn.pixelRatio = devicePixelRatio;
    drawn.atMs = nowMs;
    draw(nowMs);
  }

  const resizes = new ResizeObserver(remeasure);
  resizes.observe(host);
  const onScreen = (): SceneGame | null => {
    const game = scene.value.game?.value;
    return game
      ? { ...game, screen: game.screen === 'playing' && !timeline.isRunning.value ? 'paused' : game.screen }
      : null;
  };
  app.onScreen = onScreen;

  return {
    workshops,
    layer,
    sceneName,
    scene,
    specimen,
    timeline,
    shaders,
    divider,
    cost: meter.cost,
    look: (name) => ({
      name,
      block: shadingOf(workshops.block.sheet.value),
      backdrop: shadingOf(workshops.backdrop.sheet.value),
    }),
    open(look) {
      for (const one of LAYERS) workshops[one].open(look[one], look.name);
    },
    picture() {
      // The canvas keeps its pixels only until the end of the task that drew them.
      draw(performance.now());
      return new Promise((resolve) => stage.canvas.toBlob(resolve));
    },
    stop: stopAll(
      app.frames.add(frame),
      ...LAYERS.flatMap((one) => [onChange(workshops[one].shader.state, remeasure), workshops[one].stop]),
      ...LAYERS.map((one) => onChange(shaders[one].compared, redraw)),
      ...[specimen, divider, app.settings].map((source) => onChange<unknown>(source, redraw)),
      onChange(layer, remeasure),
      onChange(layer, endComparison),
      onChange(sceneName, () => {
        scene.value.stop();
        scene.value = startScene();
        remeasure();
      }),
      listenTo(host, { pointerdown: redraw, pointermove: ({ buttons }) => buttons && redraw(), pointerup: redraw }),
      listenTo(window, { keydown: onKey }),
      listenTo(stage.canvas, { webglcontextrestored: remeasure }),
      () => {
        resizes.disconnect();
        endComparison();
        scene.value.stop();
        if (app.onScreen === onScreen) app.onScreen = null;
      },
    ),
  };
}

import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Kind } from '../../engine/pieces.ts';
import { listenTo, onChange, stopAll } from '../../input/listen.ts';
import { BlockState } from '../../render/block-data.ts';
import { setPictureSource } from '../../render/channels/pictures.ts';
import { type LayerShader, layerShadersOf } from '../../render/layer-shader.ts';
import { type BackdropRate, EVERY_FRAME } from '../../render/passes/backdrop.ts';
import { LAYERS, type Layer } from '../../shader/layers.ts';
import type { PassName } from '../../shader/sections.ts';
import { isSameLook, mergeLooks } from '../../storage/looks/collections.ts';
import type { Look } from '../../storage/looks/look.ts';
import { loadPicture } from '../../storage/looks/pictures.ts';
import { savedLooks } from '../../storage/looks/stores.ts';
import type { App } from '../app.ts';
import { type Cost, createCostMeter } from './cost-meter.ts';
import { createFramePace } from './frame-pace.ts';
import { createLabClock, type LabClock } from './lab-clock.ts';
import { type LayerEditor, startLayerEditor } from './layer-editor.ts';
import { nameOfFile, nameOfLook } from './look-names.ts';
import { shadingOf } from './open-draft.ts';
import { startBotScene } from './scenes/bot-scene.ts';
import { startPlayerScene } from './scenes/player-scene.ts';
import type { LabScene, SceneGame, SceneName } from './scenes/scene.ts';
import type { StagedEvent } from './scenes/staged-events.ts';
import { type SampleBlock, startBlockScene, startBoardScene, startEmptyScene } from './scenes/static-scenes.ts';

const THUMBNAIL_MS = 1000;
const FROZEN: BackdropRate = { hertz: 0, megapixels: Infinity };

/** Everything that the lab's page shows and controls. */
export interface Lab {
  readonly editors: Record<Layer, LayerEditor>;
  /** The layer whose editor is in view. */
  readonly layer: Signal<Layer>;
  readonly sceneName: Signal<SceneName>;
  readonly scene: ReadonlySignal<LabScene>;
  readonly sampleBlock: Signal<SampleBlock>;
  readonly clock: LabClock;
  readonly shaders: Record<Layer, LayerShader>;
  /** Where the compared preset's part of the picture begins, from 0 at the left to 1. */
  readonly divider: Signal<number>;
  readonly cost: ReadonlySignal<Cost | null>;
  /** Goes up now and then, when the picture has changed and nobody is typing: thumbnails wait for the GPU. */
  readonly thumbnailCount: ReadonlySignal<number>;
  /** The buffer of the layer in view that is shown in place of the picture. */
  readonly viewed: Signal<PassName | null>;
  /** Plays it in the bot's scene. */
  fire(event: StagedEvent): void;
  /** The open shaders, under the name that they go by. */
  look(): Look;
  /** For the layer in view, with no extension. */
  fileName(): string;
  open(look: Look): void;
  /** Adds the look to the saved ones. A name that is taken gets a number: saving never replaces a look. */
  save(name: string): void;
  picture(): Promise<Blob | null>;
  stop(): void;
}

export function startLab(app: App, host: HTMLElement): Lab {
  const { stage } = app;
  setPictureSource(stage, loadPicture);
  const editor = (layer: Layer): LayerEditor => startLayerEditor(app, layer, app.look.value);
  const editors = { block: editor('block'), backdrop: editor('backdrop'), screen: editor('screen') };
  const drafts = () => ({
    block: editors.block.draft.value,
    backdrop: editors.backdrop.draft.value,
    screen: editors.screen.draft.value,
  });
  let lastLook = app.look.value;
  const layer = signal<Layer>('block');
  const sceneName = signal<SceneName>('bot');
  const sampleBlock = signal<SampleBlock>({ kind: Kind.I, label: 0, state: BlockState.Falling });
  const clock = createLabClock(!document.documentElement.hasAttribute('data-calm'));
  const shaders = layerShadersOf(stage);
  const divider = signal(0.5);
  const thumbnailCount = signal(0);
  const thumbnails = { isStale: true, atMs: -Infinity };
  const viewed = signal<PassName | null>(null);
  const meter = createCostMeter();
  const starts = {
    bot: startBotScene,
    you: startPlayerScene,
    board: startBoardScene,
    block: startBlockScene,
    empty: startEmptyScene,
  };
  const startScene = (): LabScene => starts[sceneName.value](app, host, clock, sampleBlock);
  const scene = signal(startScene());
  /** A paused lab draws only when something has changed, which leaves the editor quick under any shader. */
  const drawn = { isStale: true, jumps: 0, frame: 0, pixelRatio: 0 };
  const pace = createFramePace();

  function look(): Look {
    const name = nameOfLook(drafts(), savedLooks().value.looks, lastLook);
    return {
      name,
      block: shadingOf(drafts().block),
      backdrop: shadingOf(drafts().backdrop),
      screen: shadingOf(drafts().screen),
    };
  }

  function onKey({ target }: KeyboardEvent): void {
    if ((target as HTMLElement).isContentEditable) pace.keyAtMs = performance.now();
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

  function showViewed(): void {
    for (const one of LAYERS) shaders[one].showPass(one === layer.value ? viewed.value : null);
    redraw();
  }

  function endViewIfGone(): void {
    if (!editors[layer.value].passes.tabs.value.some(({ name }) => name === viewed.value)) viewed.value = null;
  }

  function refreshThumbnails(nowMs: number): void {
    if (!thumbnails.isStale || nowMs - Math.max(thumbnails.atMs, pace.keyAtMs) < THUMBNAIL_MS) return;
    thumbnails.isStale = false;
    thumbnails.atMs = nowMs;
    thumbnailCount.value++;
  }

  function draw(nowMs: number): void {
    const { uniforms } = stage.uniforms;
    uniforms.iFrame = clock.frame;
    scene.value.draw(nowMs);
    uniforms.iFrame = clock.frame;
    shaders[layer.value].drawCompared(divider.value);
  }

  function frame(nowMs: number): void {
    clock.tick(nowMs);
    const isCompiling = LAYERS.some((one) => editors[one].isCompiling());
    if (pace.mustWait(nowMs, isCompiling) && !drawn.isStale) return;

    const isEditing = pace.isEditing(nowMs, isCompiling);
    const mayMeasure = !isEditing && document.activeElement !== host && !stage.gl.isContextLost();
    if (mayMeasure && meter.frame(nowMs, shaders[layer.value])) redraw();
    if (mayMeasure) refreshThumbnails(nowMs);
    const hasMoved = drawn.jumps !== clock.jumps || drawn.frame !== clock.frame;
    const hasChanged = drawn.isStale || hasMoved || drawn.pixelRatio !== devicePixelRatio;
    if (!hasChanged && !clock.isRunning.value) return;
    const isOnBlocks = layer.value === 'block' && clock.isRunning.value && !shaders.block.compared.value;
    const { mayBake, isBackdropFrozen } = pace.draw(nowMs, drawn.isStale, isOnBlocks);
    stage.blocks.allowBaking(mayBake);
    stage.backdrop.limitRate(isBackdropFrozen ? FROZEN : EVERY_FRAME);
    // The divider may have moved, and left the compared shader's pixels behind.
    if (drawn.isStale && !isBackdropFrozen) stage.invalidate();
    // Buffers restart by themselves when the frame goes back, which it cannot from 0.
    if (drawn.jumps !== clock.jumps && clock.frame === 0) for (const one of LAYERS) shaders[one].restart();
    thumbnails.isStale = true;
    drawn.isStale = false;
    drawn.jumps = clock.jumps;
    drawn.frame = clock.frame;
    drawn.pixelRatio = devicePixelRatio;
    draw(nowMs);
  }

  const resizes = new ResizeObserver(remeasure);
  resizes.observe(host);
  const onScreen = (): SceneGame | null => {
    const game = scene.value.game?.value;
    return game
      ? { ...game, screen: game.screen === 'playing' && !clock.isRunning.value ? 'paused' : game.screen }
      : null;
  };
  app.onScreen = onScreen;

  return {
    editors,
    layer,
    sceneName,
    scene,
    sampleBlock,
    clock,
    shaders,
    divider,
    cost: meter.cost,
    thumbnailCount,
    viewed,
    fire(event) {
      sceneName.value = 'bot';
      scene.value.fire?.(event);
      redraw();
    },
    look,
    fileName: () => nameOfFile(drafts(), savedLooks().value.looks, lastLook, layer.value),
    open(opened) {
      lastLook = opened;
      for (const one of LAYERS) editors[one].open(opened[one], opened.name);
    },
    save(name) {
      const wanted = { ...look(), name };
      savedLooks().update((mine) => mergeLooks(mine, { looks: [wanted] }));
      const equals = savedLooks().value.looks.filter((saved) => isSameLook(saved, wanted));
      lastLook = equals.find((saved) => saved.name === name) ?? equals.at(-1) ?? wanted;
      for (const one of LAYERS) editors[one].saveAs(lastLook.name);
    },
    picture() {
      // The canvas keeps its pixels only until the end of the task that drew them.
      draw(performance.now());
      return new Promise((resolve) => stage.canvas.toBlob(resolve));
    },
    stop: stopAll(
      app.frames.add(frame),
      ...LAYERS.flatMap((one) => [onChange(editors[one].shader.state, remeasure), editors[one].stop]),
      ...LAYERS.map((one) => onChange(shaders[one].compared, redraw)),
      ...[sampleBlock, divider, app.settings].map((source) => onChange<unknown>(source, redraw)),
      ...LAYERS.map((one) => onChange(editors[one].scale, remeasure)),
      ...LAYERS.map((one) => onChange(editors[one].passes.tabs, endViewIfGone)),
      onChange(viewed, showViewed),
      onChange(layer, () => (viewed.value = null)),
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
        stage.blocks.allowBaking(true);
        stage.backdrop.limitRate(EVERY_FRAME);
        for (const one of LAYERS) shaders[one].showPass(null);
        endComparison();
        scene.value.stop();
        if (app.onScreen === onScreen) app.onScreen = null;
      },
    ),
  };
}

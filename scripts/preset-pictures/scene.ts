// Runs in the browser that draw.js starts: one short game, drawn in any look.
import { signal } from '@preact/signals';
import { parse } from 'valibot';
import type { Action } from '../../src/engine/actions.ts';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { Role } from '../../src/engine/components/blocks.ts';
import { ROWS } from '../../src/engine/pieces.ts';
import { startWorld } from '../../src/engine/start.ts';
import { type ClipPlan, openClip } from '../../src/session/clip.ts';
import { startGameView } from '../../src/session/game-view.ts';
import type { Services } from '../../src/session/services.ts';
import { SETTINGS_FORMAT } from '../../src/storage/settings.ts';

/** Capitals carry JF, and small letters So. */
const STACK = [
  'i.........',
  'i.........',
  'i.........',
  'ioo.....L.',
  'TootttLLL.',
  'TTzztJJJI.',
  'TSSzzZZJI.',
  'SSlOOjZZI.',
  'lllOOjjjI.',
];
const KEYS: [atMs: number, action: Action][] = [
  [200, 'left'],
  [250, 'left'],
  [300, 'rotateCw'],
  [500, 'hardDrop'],
  [1000, 'right'],
  [1100, 'right'],
  [1300, 'hardDrop'],
  [1500, 'rotateCw'],
  ...[1600, 1650, 1700, 1750].map((atMs): [number, Action] => [atMs, 'right']),
  [2000, 'hardDrop'],
];

export interface Shot {
  sources: Record<string, string>;
  widthPx: number;
  heightPx: number;
  /** The game is drawn at each of these times, and the last is the picture. */
  timesMs: number[];
  /** The part to keep, as shares of the picture: left, top, width and height. */
  crop: [number, number, number, number];
  keptWidthPx: number;
}

function gameScene(timesMs: number[]): ClipPlan['startScene'] {
  return (services, host) => {
    const board = STACK.map((row) => row.toUpperCase());
    const world = startWorld({ rules: 'modern', level: 8, seed: 1, queue: 'JSITOZL', held: 'Z', board });
    const { Cell, Label, withRole } = world.blocks;
    for (const eid of withRole[Role.Locked])
      Label.text[eid] = Number(/[a-z]/.test(STACK[Cell.row[eid] - ROWS + STACK.length][Cell.col[eid]]));
    const view = startGameView(services, host);
    const keys = [...KEYS];
    view.show([world]);
    return {
      draw(frame) {
        const nowMs = timesMs[frame];
        for (; keys.length > 0 && keys[0][0] <= nowMs; keys.shift()) {
          advanceTo(world, keys[0][0]);
          press(world, keys[0][1]);
          release(world, keys[0][1]);
        }
        advanceTo(world, nowMs);
        view.draw(nowMs, nowMs, nowMs / 1000);
      },
      stop: view.stop,
    };
  };
}

/** Resolves to a WebP file, in base64. */
export async function shoot({ sources, widthPx, heightPx, timesMs, crop, keptWidthPx }: Shot): Promise<string> {
  const services = { settings: signal(parse(SETTINGS_FORMAT.schema, {})) } as unknown as Services;
  const clip = await openClip(services, {
    widthPx,
    heightPx,
    shaders: Object.fromEntries(Object.entries(sources).map(([layer, source]) => [layer, { source, values: {} }])),
    isForced: true,
    loadPicture: async () => null,
    startScene: gameScene(timesMs),
  }).catch((error) => Promise.reject(new Error(JSON.stringify(error))));
  for (let frame = 0; frame < timesMs.length; frame++) clip.draw(frame);
  const [left, top, width, height] = crop.map((share, index) => share * (index % 2 ? heightPx : widthPx));
  const size = { width: keptWidthPx, height: Math.round((keptWidthPx * height) / width) };
  const kept = Object.assign(document.createElement('canvas'), size);
  const context = kept.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(clip.canvas, left, top, width, height, 0, 0, size.width, size.height);
  clip.stop();
  return kept.toDataURL('image/webp', 0.85).split(',')[1];
}

import { isTyping } from '../../input/keyboard.ts';
import { listenTo } from '../../input/listen.ts';
import type { Stage } from '../stage.ts';
import { blankTexels, type LiveChannel } from './texels.ts';

const KEYS = 256;
/** Where each row of the texture starts. */
const Row = { Down: 0, Pressed: KEYS, Toggled: 2 * KEYS };

/** As Shadertoy's: a column for each `keyCode`, and rows for held, pressed in this frame, and toggled. */
export function keyboardChannel({ isClip, uniforms: { uniforms } }: Stage): LiveChannel {
  const texels = blankTexels(KEYS, 3, 1);
  const { data } = texels;
  /** A press waits for the next frame that reads the channel, and lasts through all of that frame's passes. */
  const waiting = new Uint8Array(KEYS);
  let hasWaiting = false;
  let showsPress = false;
  let frameTicks = Number.NaN;
  let revision = 0;

  function keydown(event: KeyboardEvent): void {
    const { keyCode, repeat } = event;
    // A video must not take in what is typed while it is drawn.
    if (repeat || keyCode >= KEYS || isTyping(event) || isClip) return;
    data[Row.Down + keyCode] = waiting[keyCode] = 255;
    data[Row.Toggled + keyCode] ^= 255;
    hasWaiting = true;
    revision++;
  }

  function letGo(from: number, to: number): void {
    data.fill(0, Row.Down + from, Row.Down + Math.min(to, KEYS));
    revision++;
  }

  return {
    texels,
    refresh() {
      if (frameTicks !== uniforms.jfso_nowTicks && (hasWaiting || showsPress)) {
        data.set(waiting, Row.Pressed);
        waiting.fill(0);
        showsPress = hasWaiting;
        hasWaiting = false;
        revision++;
      }
      frameTicks = uniforms.jfso_nowTicks;
      return revision;
    },
    stop: listenTo(
      window,
      {
        keydown,
        keyup: ({ keyCode }) => letGo(keyCode, keyCode + 1),
        blur: ({ target }) => target === window && letGo(0, KEYS),
      },
      { capture: true },
    ),
  };
}

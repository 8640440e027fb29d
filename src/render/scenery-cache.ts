/**
 * An image of the scenery behind the canvas, to which the canvas adds its light. Without a GPU, even
 * copying a picture into the canvas costs as much as all the blocks; the compositor does it far faster.
 */
export interface SceneryCache {
  readonly state: 'empty' | 'encoding' | 'shown';
  /** Copies what the canvas holds now. */
  capture(): void;
  clear(): void;
  /** Call in each frame: a new image goes up in the same frame in which the canvas stops drawing it. */
  present(): void;
}

export function createSceneryCache(canvas: HTMLCanvasElement): SceneryCache {
  let state: SceneryCache['state'] = 'empty';
  let image: HTMLImageElement | null = null;
  let isReady = false;

  async function fill(captured: HTMLImageElement): Promise<void> {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) return;
    captured.src = URL.createObjectURL(blob);
    await captured.decode().finally(() => URL.revokeObjectURL(captured.src));
    isReady ||= captured === image;
  }

  return {
    get state() {
      return state;
    },
    capture() {
      state = 'encoding';
      image = Object.assign(new Image(), { alt: '', className: 'cached-scenery' });
      // If that fails, the scenery is simply drawn live.
      fill(image).catch(() => {});
    },
    clear() {
      if (state === 'empty') return;
      image?.remove();
      image = null;
      isReady = false;
      state = 'empty';
      canvas.style.mixBlendMode = '';
    },
    present() {
      if (!isReady || !image || state === 'shown') return;
      canvas.before(image);
      canvas.style.mixBlendMode = 'screen';
      state = 'shown';
    },
  };
}

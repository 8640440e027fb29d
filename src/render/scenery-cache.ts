/**
 * A picture of the scenery behind the canvas, to which the canvas adds its light. Without a GPU, even
 * copying a picture into the canvas costs as much as all the blocks; the compositor does it far faster.
 */
export interface Still {
  readonly state: 'none' | 'developing' | 'shown';
  /** Takes what the canvas holds now. */
  take(): void;
  drop(): void;
  /** Call in each frame: a new picture goes up in the same frame in which the canvas stops drawing it. */
  present(): void;
}

export function createStill(canvas: HTMLCanvasElement): Still {
  let state: Still['state'] = 'none';
  let image: HTMLImageElement | null = null;
  let isDeveloped = false;

  async function develop(taken: HTMLImageElement): Promise<void> {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) return;
    taken.src = URL.createObjectURL(blob);
    await taken.decode().finally(() => URL.revokeObjectURL(taken.src));
    isDeveloped ||= taken === image;
  }

  return {
    get state() {
      return state;
    },
    take() {
      state = 'developing';
      image = Object.assign(new Image(), { alt: '', className: 'still' });
      // If the picture fails, the scenery is simply drawn live.
      develop(image).catch(() => {});
    },
    drop() {
      if (state === 'none') return;
      image?.remove();
      image = null;
      isDeveloped = false;
      state = 'none';
      canvas.style.mixBlendMode = '';
    },
    present() {
      if (!isDeveloped || !image || state === 'shown') return;
      canvas.before(image);
      canvas.style.mixBlendMode = 'screen';
      state = 'shown';
    },
  };
}

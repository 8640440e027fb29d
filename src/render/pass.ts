import type { Shader, TextureSource, WebGLRenderer } from 'pixi.js';
import { type Damage, damageAll } from './damage.ts';
import type { Material, MaterialSource } from './programs/material.ts';
import { bindCanvas, createTarget, type Target } from './target.ts';

/** One step of a frame. */
export interface Pass {
  readonly name: string;
  /** The pictures that it samples, by name. `PassList.texture` gives each. */
  readonly inputs: readonly string[];
  /** The picture that it draws on, over what the passes before it drew there. The last pass's is the canvas. */
  readonly output: string;
  /**
   * Called in each frame, before any pass draws: adds to `damage` what it would now draw differently.
   * If `isStale`, nothing that it drew or uploaded before can be relied on.
   */
  update?(nowMs: number, damage: Damage, isStale: boolean): void;
  /** Called just before `draw`, with no scissor: draws on targets of its own. */
  step?(): void;
  /** Called only in a frame with damage, with its output bound and scissored to that. */
  draw(damage: Damage): void;
  dispose(): void;
}

/** Draws in the place of `pass`. */
export interface Substitute extends Pick<Pass, 'step' | 'draw'> {
  pass: Pass;
}

/** A pass that a user's material can draw. Only layer-output.ts calls these. */
export interface LayerPass extends Pass {
  readonly defaultMaterial: Material;
  compile(source: MaterialSource): Material;
  use(material: Material): void;
  /** Runs a shader, by default the one in use, on every pixel of the layer, whatever is kept or baked. */
  drawLive(shader?: Shader): void;
}

export interface PassList {
  readonly list: readonly Pass[];
  /** Throws if a pass reads a picture that no other pass keeps in a texture. */
  set(passes: readonly Pass[]): void;
  /** It is as large as the canvas. */
  texture(name: string): TextureSource;
  resize(widthPx: number, heightPx: number): void;
  /** Returns whether any of `damage` is on the canvas. A `substitute` draws one layer with another shader. */
  draw(damage: Damage, substitute?: Substitute): boolean;
  dispose(): void;
}

export function createPassList(renderer: WebGLRenderer, onChange: () => void): PassList {
  const { gl, canvas } = renderer;
  const targets = new Map<string, Target>();
  let list: readonly Pass[] = [];
  let onCanvas: string | undefined;

  function targetOf(name: string): Target {
    const target = targets.get(name) ?? createTarget(renderer);
    target.resize(canvas.width, canvas.height);
    targets.set(name, target);
    return target;
  }

  return {
    get list() {
      return list;
    },
    set(passes) {
      const last = passes.at(-1)?.output;
      const isKept = (input: string): boolean => input !== last && passes.some(({ output }) => output === input);
      for (const { name, inputs, output } of passes) {
        const missing = inputs.find((input) => input === output || !isKept(input));
        if (missing) throw new Error(`The pass "${name}" cannot read "${missing}"`);
      }
      list = passes;
      onCanvas = last;
      // A picture that is on the canvas again needs no memory of its own.
      if (last) targets.get(last)?.resize(1, 1);
      onChange();
    },
    texture: (name) => targetOf(name).texture,
    resize(widthPx, heightPx) {
      for (const [name, target] of targets) if (name !== onCanvas) target.resize(widthPx, heightPx);
    },
    draw(damage, substitute) {
      const left = Math.max(damage.left, 0);
      const bottom = Math.min(damage.bottom, canvas.height);
      const width = Math.min(damage.right, canvas.width) - left;
      const height = bottom - Math.max(damage.top, 0);
      if (width <= 0 || height <= 0) return false;
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(left, canvas.height - bottom, width, height);
      for (let i = 0; i < list.length; i++) {
        const { inputs, output } = list[i];
        const drawn = list[i] === substitute?.pass ? substitute : list[i];
        // A pass may read any pixel of its input for any of its own.
        if (inputs.length > 0 && drawn !== substitute) {
          damageAll(damage);
          gl.scissor(0, 0, canvas.width, canvas.height);
        }
        if (drawn.step) {
          gl.disable(gl.SCISSOR_TEST);
          drawn.step();
          gl.enable(gl.SCISSOR_TEST);
        }
        if (i === 0 || output !== list[i - 1].output || drawn.step) {
          if (output === onCanvas) bindCanvas(renderer);
          else targetOf(output).bind();
        }
        drawn.draw(damage);
      }
      gl.disable(gl.SCISSOR_TEST);
      return true;
    },
    dispose() {
      for (const pass of list) pass.dispose();
      for (const target of targets.values()) target.dispose();
    },
  };
}

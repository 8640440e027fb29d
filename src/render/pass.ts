import { Container, RenderTexture, type TextureSource, type WebGLRenderer } from 'pixi.js';

const BLACK = [0, 0, 0, 1];

/** One step of a frame, and one draw call at most. */
export interface Pass {
  readonly name: string;
  /** The pictures that it samples, by name. `PassList.texture` gives each. */
  readonly inputs: readonly string[];
  /** The picture that it draws on, over what the passes before it drew there. The last pass's is the canvas. */
  readonly output: string;
  /** It seldom changes, so a lower quality may draw it once, or leave it out. */
  readonly isScenery?: boolean;
  readonly view: Container;
  /** Called in each frame, before any pass draws. */
  update?(nowMs: number): void;
  dispose(): void;
}

export interface PassList {
  readonly list: readonly Pass[];
  /** Throws if a pass reads a picture that no other pass keeps in a texture. */
  set(passes: readonly Pass[]): void;
  /** It is as large as the canvas. */
  texture(name: string): TextureSource;
  resize(widthPx: number, heightPx: number): void;
  render(drawsScenery: boolean, drawsRest: boolean, clears: boolean): void;
  dispose(): void;
}

export function createPassList(renderer: WebGLRenderer): PassList {
  const targets = new Map<string, RenderTexture>();
  let list: readonly Pass[] = [];
  /** A parent for each pass's view, which hides it without touching the view's own `visible`. */
  let holders: Container[] = [];
  /** Neighbours with one output share a call to Pixi, which costs more than a small draw. */
  let runs: { container: Container; target?: RenderTexture; clear: boolean; clearColor: number[] }[] = [];

  function targetOf(name: string): RenderTexture {
    const { width, height } = renderer.canvas;
    if (!targets.has(name)) targets.set(name, RenderTexture.create({ width, height, resolution: 1 }));
    return targets.get(name) as RenderTexture;
  }

  return {
    get list() {
      return list;
    },
    set(passes) {
      const onCanvas = passes.at(-1)?.output;
      for (const { name, inputs, output } of passes) {
        const isKept = (input: string): boolean => input !== onCanvas && passes.some((other) => other.output === input);
        const missing = inputs.find((input) => input === output || !isKept(input));
        if (missing) throw new Error(`The pass "${name}" cannot read "${missing}"`);
      }
      list = passes;
      holders = passes.map(({ view }) => new Container({ children: [view] }));
      runs = [];
      passes.forEach(({ output }, index) => {
        const target = output === onCanvas ? undefined : targetOf(output);
        if (output !== passes[index - 1]?.output)
          runs.push({ container: new Container(), target, clear: false, clearColor: BLACK });
        runs[runs.length - 1].container.addChild(holders[index]);
      });
    },
    texture: (name) => targetOf(name).source,
    resize(widthPx, heightPx) {
      for (const target of targets.values()) target.resize(widthPx, heightPx);
    },
    render(drawsScenery, drawsRest, clears) {
      for (let i = 0; i < list.length; i++) holders[i].visible = list[i].isScenery ? drawsScenery : drawsRest;
      for (let i = 0; i < runs.length; i++) {
        runs[i].clear = clears;
        renderer.render(runs[i]);
      }
    },
    dispose() {
      for (const pass of list) pass.dispose();
      for (const target of targets.values()) target.destroy(true);
    },
  };
}

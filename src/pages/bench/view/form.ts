import {
  CANVAS,
  CONTENDERS,
  type ContenderName,
  type NamedShader,
  type Plan,
  readCanvasSize,
  readCellPx,
  readSize,
  SCENES,
  type SceneName,
  SIZES,
  writeCanvasSize,
} from '../plan.ts';
import type { Report } from '../results/report.ts';

/** The form as it stands, which may not make a plan yet. */
export interface Form {
  scene: SceneName;
  sizes: Record<SceneName, string>;
  canvas: string;
  /** Empty for the scene's own. */
  cell: string;
  /** The id of a LookChoice, or empty for the default. */
  look: string;
  contenders: readonly ContenderName[];
  ramp: boolean;
  sweep: boolean;
}

export const DEFAULT_FORM: Form = {
  scene: 'board',
  sizes: Object.fromEntries(SCENES.map((scene) => [scene, String(SIZES[scene].usual)])) as Form['sizes'],
  canvas: writeCanvasSize(CANVAS.usual),
  cell: '',
  look: '',
  contenders: CONTENDERS,
  ramp: false,
  sweep: false,
};

export function hasBadCell({ scene, cell }: Form): boolean {
  return cell.trim() !== '' && readCellPx(scene, cell) === null;
}

export function planOf(form: Form, shader: NamedShader | null): Plan | null {
  const { scene, contenders, ramp, sweep } = form;
  const size = readSize(scene, form.sizes[scene]);
  const canvas = readCanvasSize(form.canvas);
  if (size === null || !canvas || hasBadCell(form) || contenders.length === 0) return null;
  return { scene, size, canvas, cellPx: readCellPx(scene, form.cell), contenders, maySkip: true, shader, ramp, sweep };
}

/** The form, set for a run that can be compared with `report`. */
export function formLike(form: Form, { scene, size, width, height, cell, results }: Report): Form {
  const hasFlat = results.some(({ contender }) => contender === 'flat');
  return {
    ...form,
    scene,
    sizes: { ...form.sizes, [scene]: String(size) },
    canvas: writeCanvasSize({ widthPx: width, heightPx: height }),
    cell: String(cell ?? ''),
    contenders: CONTENDERS.filter((name) => form.contenders.includes(name) || (hasFlat && name === 'flat')),
  };
}

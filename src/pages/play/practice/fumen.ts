import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { EMPTY, type Position, withoutEmptyTop } from './position.ts';

export const MAX_FUMEN_CHARS = 20_000;
/** A fumen's comment holds about 4,000 characters. */
const MAX_EXPORTED_PIECES = 1000;
const FUMEN_ROWS = 23;
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

export type FumenFault = 'not-fumen' | 'version' | 'damaged' | 'too-large' | 'too-tall';

/** Gives a page's position, or why it cannot be played. A fumen may have thousands, and only one is wanted. */
export type FumenPage = () => Position | 'too-tall' | 'damaged';

function positionOfPage({ field, comment, operation }: Page): ReturnType<FumenPage> {
  const rows = Array.from({ length: FUMEN_ROWS }, (_, row) =>
    Array.from({ length: COLS }, (_, col) => field.at(col, FUMEN_ROWS - 1 - row)).join(''),
  );
  // A full row clears, as it would on the fumen's next page.
  const board = withoutEmptyTop(
    rows.map((row) => row.replaceAll('_', EMPTY).replaceAll('X', '#')).filter((row) => row.includes(EMPTY)),
  );
  if (board.length > ROWS) return 'too-tall';
  const [, held = '', current = operation?.type ?? '', next = ''] = QUIZ.exec(comment.replace(/\s/g, '')) ?? [];
  return { board, held: held.toUpperCase(), queue: `${current}${next}`.toUpperCase() };
}

/** The decoder throws at some damage as it decodes, and at the rest only when a cell is read. */
function orDamaged<T>(read: () => T): T | 'damaged' {
  try {
    return read();
  } catch {
    return 'damaged';
  }
}

/** Takes the code alone, or any link that holds it. */
export function readFumen(text: string): FumenPage[] | Exclude<FumenFault, 'too-tall'> {
  if (text.length > MAX_FUMEN_CHARS) return 'too-large';
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const [, version, data] = /[vmd](\d{3})@([A-Za-z\d+/?\s]*)/i.exec(unescaped) ?? [];
  if (!version) return 'not-fumen';
  if (version !== '115' && version !== '110') return 'version';
  return orDamaged(() => {
    const pages = decoder.decode(`v${version}@${data}`);
    return pages.length > 0 ? pages.map((page) => () => orDamaged(() => positionOfPage(page))) : 'damaged';
  });
}

/** The queue and the held piece go in the comment, as a quiz. */
export function writeFumen({ board, queue, held }: Position): string {
  const field = Field.create(board.join('').replaceAll(EMPTY, '_').replaceAll('#', 'X'));
  const comment = queue === '' ? '' : `#Q=[${held}](${queue[0]})${queue.slice(1, MAX_EXPORTED_PIECES)}`;
  return encoder.encode([{ field, comment }]);
}

import { encoder, Field, Mino } from 'tetris-fumen';
import type { TargetPage } from '../../../bot/target.ts';
import { isFullRow, MAX_QUEUE_PIECES } from '../../../engine/options.ts';
import { COLS, KIND_LETTERS, ROWS } from '../../../engine/pieces.ts';
import { fieldsOf, MARKS, type Page, readPages } from './fumen-pages.ts';
import { EMPTY, type Position, withoutEmptyTop } from './position.ts';

export const MAX_FUMEN_CHARS = 500_000;
/** A fumen's comment holds about 4,000 characters. */
const MAX_EXPORTED_PIECES = 1000;
/** More than the stages of a target can take, with several pages a piece. */
const MAX_TARGET_PAGES = 500;
const ROWS_BY_VERSION: Record<string, number | undefined> = { 115: 23, 110: 21 };
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*);?(.*)/;

export type FumenFault = 'not-fumen' | 'version' | 'damaged' | 'too-large' | 'too-tall';

export interface Fumen {
  pageCount: number;
  /** The first page that has a block, a piece or a quiz. Pages count from 0. */
  firstPage: number;
  /** A page's position, or why it cannot be played. */
  positionAt(page: number): Position | 'too-tall' | 'damaged';
  /** The pages from this one on, to build from. */
  pagesFrom(page: number): TargetPage[] | 'damaged';
}

/** The pieces that a comment deals. Another quiz may follow in `rest`. */
interface Quiz extends Pick<Position, 'held' | 'queue'> {
  rest: string;
}

function readQuiz(comment: string): Quiz | null {
  const [, held, current, next, rest] = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase()) ?? [];
  return held || current || next ? { held, queue: current + next, rest } : null;
}

/** What is left once `piece` is placed, through hold if need be. */
function quizAfter(quiz: Quiz, piece: string): Quiz | null {
  let { held, queue } = quiz;
  if (queue[0] === piece) queue = queue.slice(1);
  else if (held === piece) [held, queue] = [queue[0] ?? '', queue.slice(1)];
  else if (held === '' && queue[1] === piece) [held, queue] = [queue[0], queue.slice(2)];
  if (queue === '') [held, queue] = ['', held];
  return queue === '' ? readQuiz(quiz.rest) : { ...quiz, held, queue };
}

/** A quiz says which pieces come. Without one, they are those placed from this page on. */
function piecesAt(pages: Page[], index: number): Pick<Position, 'held' | 'queue'> {
  let quiz: Quiz | null = null;
  for (const [page, { comment, piece, locks }] of pages.slice(0, index + 1).entries()) {
    if (comment !== undefined) quiz = readQuiz(comment);
    if (quiz && piece && locks && page < index) quiz = quizAfter(quiz, piece.type);
  }
  if (quiz) return { held: quiz.held, queue: quiz.queue };
  // A piece on its way down is shown on several pages, and locks on one.
  const placed = pages
    .slice(index)
    .map(({ piece, locks }) => (locks && piece?.type) || '')
    .join('');
  const inPlay = pages[index].piece?.type ?? '';
  return { held: '', queue: (placed.startsWith(inPlay) ? placed : inPlay + placed).slice(0, MAX_QUEUE_PIECES) };
}

const isDamaged = (field: number[][]): boolean => field.flat().some((cell) => !MARKS[cell]);
const boardOf = (field: number[][]): string[] =>
  withoutEmptyTop(field.map((row) => row.map((cell) => MARKS[cell]).join('')));

function pagesFrom(pages: Page[], first: number, rows: number): ReturnType<Fumen['pagesFrom']> {
  const fields = fieldsOf(pages.slice(0, first + MAX_TARGET_PAGES), rows, first);
  const read = fields.map((field, index) => {
    const { piece, locks } = pages[first + index];
    const cells = piece && locks ? Mino.from(piece).positions() : [];
    const kind = KIND_LETTERS.indexOf(piece?.type ?? '');
    return { board: boardOf(field), piece: cells.map(({ x, y }) => ({ col: x, height: y, kind })) };
  });
  const isOutside = read.some(({ piece }) => piece.some(({ col, height }) => col < 0 || col >= COLS || height < 0));
  return isOutside || fields.some(isDamaged) ? 'damaged' : read;
}

function positionAt(pages: Page[], index: number, rows: number): ReturnType<Fumen['positionAt']> {
  const [field] = fieldsOf(pages.slice(0, index + 1), rows, index);
  if (isDamaged(field)) return 'damaged';
  const whole = boardOf(field);
  // A page that fits the well only once its full rows have cleared is shown without them.
  const board = whole.length > ROWS ? withoutEmptyTop(whole.filter((row) => !isFullRow(row))) : whole;
  return board.length > ROWS ? 'too-tall' : { board, ...piecesAt(pages, index) };
}

/** Takes the code alone, or any link or message that holds it. */
export function readFumen(text: string): Fumen | Exclude<FumenFault, 'too-tall'> {
  if (text.length > MAX_FUMEN_CHARS) return 'too-large';
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const [, version, data] = /[vmd](\d{3})@([A-Za-z\d+/?\s]*)/i.exec(unescaped) ?? [];
  if (!version) return 'not-fumen';
  const rows = ROWS_BY_VERSION[version];
  if (!rows) return 'version';
  const pages = readPages(data.replaceAll('?', '').split(/\s+/), rows);
  if (pages.length === 0) return 'damaged';
  const first = pages.findIndex(({ changes, piece, comment = '' }) => changes.length > 0 || piece || readQuiz(comment));
  return {
    pageCount: pages.length,
    firstPage: Math.max(first, 0),
    positionAt: (page) => positionAt(pages, page, rows),
    pagesFrom: (page) => pagesFrom(pages, page, rows),
  };
}

/** The queue and the held piece go in the comment, as a quiz. */
export function writeFumen({ board, queue, held }: Position): string {
  const field = Field.create(board.join('').replaceAll(EMPTY, '_').replaceAll('#', 'X'));
  const comment = queue === '' ? '' : `#Q=[${held}](${queue[0]})${queue.slice(1, MAX_EXPORTED_PIECES)}`;
  return encoder.encode([{ field, comment }]);
}

import type { ComponentChildren, JSX } from 'preact';
import { COLS, KIND_LETTERS, type PlacedPiece, ROWS, type Shape } from '../../../engine/pieces.ts';
import type { World } from '../../../engine/world.ts';
import type { GameView } from '../../../session/game-view.ts';
import { reviewText } from '../../../text/review.ts';
import { shellText } from '../../../text/shell.ts';
import { formatNumber } from '../../../ui/format.ts';
import { Hud } from '../../../ui/hud.tsx';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { outlineOf } from '../../../ui/outline.ts';
import type { PlayedPiece } from './played-pieces.ts';
import type { Mark, MarkKind, Review } from './review.ts';

/** A place above this row would be under the note, which then goes to the floor. */
const NOTE_END_ROW = 10;

function cellsOf({ rules }: World, { kind, turn, row, col }: PlacedPiece): Shape {
  const cells = rules.shapes[kind][turn].map((cell) => ({ row: row + cell.row, col: col + cell.col }));
  return cells.sort((a, b) => a.row - b.row || a.col - b.col);
}

function RightKeys({ fault }: { fault: NonNullable<PlayedPiece['fault']> }): JSX.Element {
  const text = reviewText.value;
  const { commands } = shellText.value;
  return (
    <>
      {text.fault(fault.presses, fault.route.length)}
      {fault.route.map(({ action, isHeld }, index) => (
        <kbd key={index} title={commands[action]}>
          <Icon path={ICONS[action]} />
          <span class="visually-hidden">{commands[action]}</span>
          {isHeld && text.held}
        </kbd>
      ))}
    </>
  );
}

function Note({ mark, world }: { mark: Mark; world: World }): JSX.Element {
  const text = reviewText.value;
  const { piece, kinds, flaw, hint } = mark;
  const played = cellsOf(world, piece.placed);
  const advised = hint && cellsOf(world, hint);
  const differs = advised && outlineOf(advised) !== outlineOf(played);
  const isHigh = [...played, ...(advised ?? [])].some(({ row }) => row < NOTE_END_ROW);
  const seconds = (ms = 0): string => formatNumber(ms / 1000, 1);
  const lines: Record<MarkKind, ComponentChildren> = {
    placement: flaw && text.flaws[flaw],
    fault: piece.fault && <RightKeys fault={piece.fault} />,
    slow: text.slow(seconds(piece.tookMs), seconds(piece.usualMs)),
  };
  return (
    <>
      <svg class="mark-outlines" viewBox={`0 0 ${COLS} ${ROWS}`} aria-hidden="true">
        <path class={`played ${kinds[0]}`} d={outlineOf(played)} />
        {differs && <path class="advised" d={outlineOf(advised)} />}
      </svg>
      <ul class={isHigh ? 'mark-note panel low' : 'mark-note panel'}>
        {kinds.map((kind) => (
          <li key={kind} class={kind}>
            <i class="sign" />
            <p>{lines[kind]}</p>
          </li>
        ))}
        {hint && (
          <li class="advised">
            <i class="sign" />
            <p>{differs ? text.advice(KIND_LETTERS[hint.kind], hint.kind !== piece.placed.kind) : text.agrees}</p>
          </li>
        )}
      </ul>
    </>
  );
}

/** Over the well, at a mark: where the piece went in dashes, where the bot would have put it, and what was wrong. */
export function MarkNote({ review, view, world }: { review: Review; view: GameView; world: World }): JSX.Element {
  const mark = review.current.value;
  return (
    <Hud view={view} board={review.seat.value}>
      <div class="layer" role="status">
        {mark && <Note mark={mark} world={world} />}
      </div>
    </Hud>
  );
}

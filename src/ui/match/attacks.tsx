import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenToRound, type Round, type RoundEvent } from '../../engine/match/round.ts';
import { COLS, ROWS } from '../../engine/pieces.ts';
import { linesOf } from '../../engine/systems/cancel.ts';
import { garbageOf } from '../../engine/world.ts';
import type { GameView } from '../../session/game-view.ts';

/** As long as a packet travels, so that it lands as the meter turns red. */
const FLIGHT_MS = 333;
const BURST_MS = 220;
const LARGEST_LINES = 10;
/** A surge's three packets leave from different rows, so that each can be seen. */
const FROM_ROWS = [12, 8, 16];

interface AttacksProps {
  view: GameView;
  round: Round;
  /** The seats, as they are shown. */
  order: readonly number[];
}

/** Each packet flies from its sender's well to its target's meter. The compositor moves it, so it costs no frame. */
export function Attacks({ view, round, order }: AttacksProps): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let count = 0;
    function launch(event: Extract<RoundEvent, { type: 'sent' }>): void {
      const arranged = view.arrangement.peek();
      if (arranged?.layouts.length !== order.length || view.isCalm()) return;
      const pointOf = (seat: number, row: number, col: number): number[] => {
        const { xPx, yPx, cellPx } = arranged.layouts[order.indexOf(seat)].well;
        return [(xPx + col * cellPx) / arranged.density, (yPx + row * cellPx) / arranged.density];
      };
      const waiting = Math.min(linesOf(garbageOf(round.worlds[event.to]).waiting), ROWS);
      const [fromX, fromY] = pointOf(event.from, FROM_ROWS[count++ % FROM_ROWS.length], COLS / 2);
      const [toX, toY] = pointOf(event.to, ROWS - waiting, -0.4);
      const size = 0.8 + Math.min(event.lines, LARGEST_LINES) / LARGEST_LINES;
      const at = (x: number, y: number, scale: number): string => `translate(${x}px, ${y}px) scale(${size * scale})`;

      const packet = document.createElement('b');
      packet.className = event.from === order[0] ? 'own' : 'rival';
      packet.textContent = `${event.lines}`;
      packet.style.setProperty('--heading', `${Math.atan2(toY - fromY, toX - fromX)}rad`);
      layer.current?.append(packet);
      const keyframes = [
        { transform: at(fromX, fromY, 0.6), opacity: 1, easing: 'cubic-bezier(0.4, 0, 0.9, 0.7)' },
        { transform: at(toX, toY, 1), opacity: 1, offset: FLIGHT_MS / (FLIGHT_MS + BURST_MS), easing: 'ease-out' },
        { transform: at(toX, toY, 1.7), opacity: 0 },
      ];
      packet.animate(keyframes, FLIGHT_MS + BURST_MS).onfinish = () => packet.remove();
    }
    // In a task of its own, so that the frame of the clear is drawn first.
    return listenToRound(round, (event) => event.type === 'sent' && setTimeout(launch, 0, event));
  }, [view, round]);

  return <div ref={layer} class="attacks layer" aria-hidden="true" />;
}

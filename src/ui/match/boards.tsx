import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { surgeOf } from '../../engine/match/figures.ts';
import { listenToRound, type Round } from '../../engine/match/round.ts';
import { attackOf, type World } from '../../engine/world.ts';
import type { Frames } from '../../session/frames.ts';
import type { GameView } from '../../session/game-view.ts';
import { shellText } from '../../text/shell.ts';
import { versusText } from '../../text/versus.ts';
import { CallOuts } from '../call-outs.tsx';
import { formatSeconds } from '../format.ts';
import { GarbageMeter } from '../garbage-meter.tsx';
import { Hud } from '../hud.tsx';
import { LiveFigure } from '../live-figure.tsx';
import { FIGURE_NAMES, FIGURES } from '../match-figures.ts';
import { Attacks } from './attacks.tsx';
import type { Lineup } from './lineup.ts';
import { Wins } from './wins.tsx';

/** A rate is sampled this often, so that it can be read. */
const SAMPLE_MS = 500;
/** From one figure's sample to the next, so that no frame writes them all. */
const STAGGER_MS = 40;

interface LiveProps {
  frames: Frames;
  world: World;
}

function Figures({ frames, world }: LiveProps): JSX.Element {
  const sampleOf = (index: number) => (): number => Math.floor((world.state.timeMs + index * STAGGER_MS) / SAMPLE_MS);
  return (
    <dl class="figures rates">
      {FIGURE_NAMES.map((name, index) => (
        <div key={name} class={`figure ${name}`}>
          <dt>{versusText.value.figures[name]}</dt>
          <dd>
            <LiveFigure frames={frames} read={sampleOf(index)} format={() => FIGURES[name](world)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The difficult clears in a row, from the second, and the lines that ending them would release. */
function Chain({ frames, world }: LiveProps): JSX.Element {
  const text = versusText.value;
  return (
    <p class="chain-count">
      <LiveFigure
        frames={frames}
        read={() => attackOf(world).chain}
        format={(count) => (count > 1 ? text.chain(count) : '')}
      />
      <LiveFigure
        frames={frames}
        read={() => surgeOf(world)}
        format={(lines) => (lines > 0 ? text.surge(lines) : '')}
      />
    </p>
  );
}

function useLiving(round: Round): readonly number[] {
  const [, setLiving] = useState(round.state.living);
  useLayoutEffect(() => listenToRound(round, () => setLiving(round.state.living)), [round]);
  return round.state.living;
}

interface BoardsProps {
  frames: Frames;
  view: GameView;
  lineup: Lineup;
  /** The number that a countdown has reached. */
  count?: number;
  /** After a player's name. */
  badgeOf?(seat: number): ComponentChildren;
  /** On the well of a person who is out. */
  wayOn?(): ComponentChildren;
}

/** All that is written around one well. `board` is its place among those shown. */
function Board({ frames, view, lineup, count, badgeOf, wayOn, board }: BoardsProps & { board: number }): JSX.Element {
  const { round, series } = lineup;
  const text = versusText.value;
  const names = shellText.value;
  const seat = lineup.order[board];
  const { name, wins } = lineup.players[seat];
  const isPerson = board < lineup.people;
  const live = { frames, world: round.worlds[seat] };
  const hasPreviews = Boolean(view.arrangement.value?.layouts[board]?.next.length);
  const isOut = !useLiving(round).includes(seat);
  const seconds = (): number => Math.floor(round.state.timeMs / 1000);

  return (
    <div class={`board layer ${board === 0 ? 'own' : 'rival'} ${hasPreviews ? 'full' : 'bare'}`}>
      <Hud view={view} board={board}>
        <p class="nameplate">
          <b>{name}</b>
          {series && <Wins wins={wins} firstTo={series.firstTo} />}
          {badgeOf?.(seat)}
          {board === 0 && hasPreviews && (
            <span class="clock">
              <LiveFigure frames={frames} read={seconds} format={(whole) => formatSeconds(whole * 1000)} />
            </span>
          )}
        </p>
        <GarbageMeter {...live} />
        {hasPreviews && (
          <>
            <div class="preview hold">{names.hold}</div>
            <div class="preview next">{names.next}</div>
            <Figures {...live} />
            <Chain {...live} />
            <CallOuts world={live.world} isQuiet={!isPerson} />
          </>
        )}
        {count !== undefined && (isPerson || board === 0) && (
          <p class="count neon" role="status">
            {series && <small>{text.round(series.roundNumber)}</small>}
            {count}
          </p>
        )}
        {isOut && (
          <div class="knocked-out centered">
            <p class="neon">{text.knockedOut}</p>
            {isPerson && wayOn?.()}
          </div>
        )}
      </Hud>
    </div>
  );
}

/** Over the canvas: what is written around each well, and the attacks between them. */
export function Boards(props: BoardsProps): JSX.Element {
  const { round, order, step } = props.lineup;
  return (
    <div class={`boards layer ${step}`}>
      {order.map((_, board) => (
        <Board key={board} {...props} board={board} />
      ))}
      <Attacks view={props.view} round={round} order={order} />
    </div>
  );
}

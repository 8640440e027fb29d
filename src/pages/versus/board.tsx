import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { surgeOf } from '../../engine/match/figures.ts';
import { listenToRound, type Round } from '../../engine/match/round.ts';
import { attackOf, type World } from '../../engine/world.ts';
import type { Frames } from '../../session/frames.ts';
import { shellText } from '../../text/shell.ts';
import { versusText } from '../../text/versus.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { formatSeconds } from '../../ui/format.ts';
import { GarbageMeter } from '../../ui/garbage-meter.tsx';
import { Hud } from '../../ui/hud.tsx';
import { LiveFigure } from '../../ui/live-figure.tsx';
import { FIGURE_NAMES, FIGURES } from '../../ui/match-figures.ts';
import { arePeopleOut, type MatchScreen } from './match-screens.ts';
import { namesOf } from './names.ts';
import { Shortcut } from './panels.tsx';
import type { ScreenProps } from './screen-props.ts';
import { isDecided } from './series.ts';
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

interface BoardProps extends ScreenProps {
  screen: Exclude<MatchScreen, { step: 'ready' }>;
  seat: number;
  /** Its place among those shown. */
  board: number;
}

/** All that is written around one well. */
export function Board({ screen, seat, board, ...props }: BoardProps): JSX.Element {
  const { app, versus } = props;
  const { series, round } = screen.match;
  const text = versusText.value;
  const names = shellText.value;
  const { who, wins } = series.entrants[seat];
  const live = { frames: app.frames, world: round.worlds[seat] };
  const hasPreviews = Boolean(versus.view.arrangement.value?.layouts[board]?.next.length);
  const isOut = !useLiving(round).includes(seat);
  const seconds = (): number => Math.floor(round.state.timeMs / 1000);

  return (
    <div class={`board layer ${board === 0 ? 'own' : 'rival'} ${hasPreviews ? 'full' : 'bare'}`}>
      <Hud view={versus.view} board={board}>
        <p class="nameplate">
          <b>{namesOf(series)[seat]}</b>
          {!series.isTakenOver && <Wins wins={wins} firstTo={series.firstTo} />}
          {board === 0 && (
            <span class="clock">
              <LiveFigure frames={app.frames} read={seconds} format={(count) => formatSeconds(count * 1000)} />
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
            <CallOuts world={live.world} isQuiet={who === 'bot'} />
          </>
        )}
        {screen.step === 'countdown' && who !== 'bot' && (
          <p class="count neon" role="status">
            {!series.isTakenOver && <small>{text.round(series.roundNumber)}</small>}
            {screen.count}
          </p>
        )}
        {isOut && (
          <div class="knocked-out centered">
            <p class="neon">{text.knockedOut}</p>
            {who !== 'bot' && screen.step === 'playing' && arePeopleOut(screen.match) && (
              <button type="button" class="button" onClick={({ timeStamp }) => versus.screens.proceed(timeStamp)}>
                {isDecided(series) ? text.rematch : text.nextRound}
                <Shortcut {...props} series={series} command="restart" />
              </button>
            )}
          </div>
        )}
      </Hud>
    </div>
  );
}

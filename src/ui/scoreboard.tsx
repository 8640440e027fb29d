import type { ComponentChildren, JSX } from 'preact';
import { keysPerPiece, piecesPerSecond, type Stats } from '../engine/stats/stats.ts';
import type { World } from '../engine/world.ts';
import type { Frames } from '../session/frames.ts';
import { shellText } from '../text/shell.ts';
import { formatNumber, formatSeconds } from './format.ts';
import { LiveFigure } from './live-figure.tsx';

/** Made once: the timer changes in every frame. */
const THOUSANDTHS = Array.from({ length: 1000 }, (_, ms) => String(ms).padStart(3, '0'));
/** The pace is sampled this often, so that it can be read. */
const PACE_MS = 250;

interface ScoreboardProps {
  frames: Frames;
  world: World;
  stats?: Stats;
  /** The record to beat, as text. */
  best?: string;
}

function Figure({ name, label, children }: { name: string; label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`figure ${name}`}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The frames of the previews, and a game's live figures. It goes inside a Hud. */
export function Scoreboard({ frames, world, stats, best }: ScoreboardProps): JSX.Element {
  const names = shellText.value;
  const { mode, rules, state } = world;
  const { tally } = state;
  const clockMs = (): number => (mode.limitMs < Infinity ? mode.limitMs - state.timeMs : state.timeMs);
  const live = (watch: () => number, text: (value: number) => string = formatNumber): JSX.Element => (
    <LiveFigure frames={frames} watch={watch} text={text} />
  );
  const figure = (name: keyof typeof names.figures, ...value: ComponentChildren[]): JSX.Element => (
    <Figure name={name} label={names.figures[name]}>
      {value}
    </Figure>
  );

  return (
    <>
      {rules.actions.includes('hold') && <div class="slot hold">{names.hold}</div>}
      <div class="slot next">{names.next}</div>
      <dl class="figures headline">
        {figure(
          'score',
          live(() => tally.score),
        )}
        {figure(
          'time',
          live(
            () => Math.floor(clockMs() / 1000),
            (seconds) => formatSeconds(seconds * 1000),
          ),
          <small>
            {names.decimalMark}
            {live(
              () => clockMs() % 1000,
              (ms) => THOUSANDTHS[ms],
            )}
          </small>,
        )}
      </dl>
      <dl class="figures progress">
        {figure(
          'level',
          live(() => tally.level),
        )}
        {figure(
          'lines',
          live(() => tally.lines),
          mode.goalLines < Infinity && <small>/{mode.goalLines}</small>,
        )}
      </dl>
      <dl class="figures pace">
        {figure(
          'pps',
          live(
            () => Math.floor(state.timeMs / PACE_MS) + tally.pieces,
            () => formatNumber(piecesPerSecond(world), 2),
          ),
        )}
        {stats &&
          figure(
            'kpp',
            live(
              () => tally.pieces,
              () => formatNumber(keysPerPiece(world, stats), 2),
            ),
          )}
        {stats &&
          figure(
            'faults',
            live(() => stats.faults),
          )}
        {best && figure('best', best)}
      </dl>
    </>
  );
}

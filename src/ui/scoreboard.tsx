import type { ComponentChildren, JSX } from 'preact';
import { keysPerPiece, piecesPerSecond, type Stats } from '../engine/stats/stats.ts';
import type { World } from '../engine/world.ts';
import { cheeseOf, tallyOf } from '../engine/world.ts';
import type { Frames } from '../session/frames.ts';
import { shellText } from '../text/shell.ts';
import { formatNumber, formatSeconds } from './format.ts';
import { LiveFigure } from './live-figure.tsx';

/** Made once: the timer changes in every frame. */
const THOUSANDTHS = Array.from({ length: 1000 }, (_, ms) => String(ms).padStart(3, '0'));
/** Pieces a second is sampled this often, so that it can be read. */
const RATE_SAMPLE_MS = 250;

interface ScoreboardProps {
  frames: Frames;
  world: World;
  stats?: Stats;
  /** The record to beat, as text. */
  best?: string;
}

type FigureName = keyof typeof shellText.value.figures;

function Figure({ name, children }: { name: FigureName; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`figure ${name}`}>
      <dt>{shellText.value.figures[name]}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The frames of the previews, and a game's live figures. It goes inside a Hud. */
export function Scoreboard({ frames, world, stats, best }: ScoreboardProps): JSX.Element {
  const text = shellText.value;
  const { mode, rules, state } = world;
  const tally = tallyOf(world);
  const cheese = cheeseOf(world);
  const clockMs = (): number => (mode.limitMs < Infinity ? mode.limitMs - state.timeMs : state.timeMs);
  const wholeSecondsMs = (): number => Math.floor(clockMs() / 1000) * 1000;
  const thousandths = (): number => clockMs() % 1000;
  const rateSample = (): number => Math.floor(state.timeMs / RATE_SAMPLE_MS) + tally.pieces;
  const pieces = (): number => tally.pieces;
  const live = (read: () => number, format: (value: number) => string = formatNumber): JSX.Element => (
    <LiveFigure frames={frames} read={read} format={format} />
  );

  return (
    <>
      {rules.actions.includes('hold') && <div class="preview hold">{text.hold}</div>}
      <div class="preview next">{text.next}</div>
      <dl class="figures headline">
        <Figure name="score">{live(() => tally.score)}</Figure>
        <Figure name="time">
          {live(wholeSecondsMs, formatSeconds)}
          <small>
            {text.decimalMark}
            {live(thousandths, (ms) => THOUSANDTHS[ms])}
          </small>
        </Figure>
      </dl>
      <dl class="figures progress">
        <Figure name="level">{live(() => tally.level)}</Figure>
        {cheese.goal > 0 ? (
          <Figure name="cheeseLeft">{live(() => cheese.left)}</Figure>
        ) : (
          <Figure name="lines">
            {live(() => tally.lines)}
            {mode.goalLines < Infinity && <small>/{mode.goalLines}</small>}
          </Figure>
        )}
      </dl>
      <dl class="figures pace">
        <Figure name="pps">{live(rateSample, () => formatNumber(piecesPerSecond(world), 2))}</Figure>
        {stats && <Figure name="kpp">{live(pieces, () => formatNumber(keysPerPiece(world, stats), 2))}</Figure>}
        {stats && <Figure name="faults">{live(() => stats.faults)}</Figure>}
        {best && <Figure name="best">{best}</Figure>}
      </dl>
    </>
  );
}

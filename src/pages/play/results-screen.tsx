import type { JSX } from 'preact';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { keysPerPiece, piecesPerSecond } from '../../engine/stats/stats.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { formatResult, headlineOf, titleOf } from '../../ui/game-text.ts';
import { type PlayedGame, standingOf } from './played-game.ts';
import { type ScreenProps, Shortcut, WellPanel } from './well-panel.tsx';

export function ResultsScreen({ game, children, ...props }: ScreenProps & { game: PlayedGame }): JSX.Element {
  const { screens } = props.play;
  const text = playText.value.results;
  const { figures, menu } = shellText.value;
  const { world, stats, toBeat } = game;
  const { mode } = world.options;
  const result = resultOf(world);
  const standing = standingOf(game);
  const isFinished = result.phase === 'finished';
  const isByTime = isRankedByTime(mode) && isFinished;

  const rows: [string, string][] = [
    isByTime ? [figures.score, formatNumber(result.score)] : [figures.time, formatTime(result.time)],
    isRankedByTime(mode) && !isFinished
      ? [figures.score, formatNumber(result.score)]
      : [figures.lines, formatNumber(result.lines)],
    [figures.level, formatNumber(result.level)],
    [figures.pieces, formatNumber(result.pieces)],
    [figures.pps, formatNumber(piecesPerSecond(world), 2)],
    [figures.kpp, formatNumber(keysPerPiece(world, stats), 2)],
    [text.faults, formatNumber(stats.faults)],
    [text.quads, formatNumber(stats.quads)],
  ];
  if (world.rules.bonuses) rows.push([text.spins, `${stats.spins}`], [text.combo, `${stats.longestCombo}`]);

  return (
    <WellPanel title={isFinished ? text.finished : text.over} tone={isFinished ? 'won results' : 'results'}>
      <div class="outcome">
        <p class="caption">{titleOf(world.options)}</p>
        <p class="result">{headlineOf({ mode, result })}</p>
        {standing === 'record' && <p class="neon feat">{text.record}</p>}
        {(standing === 'assisted' || standing === 'lagged') && <p class="note">{text[standing]}</p>}
        {toBeat && standing !== 'record' && <p class="note">{`${figures.best} ${formatResult(mode, toBeat)}`}</p>}
      </div>
      <dl>
        {rows.map(([label, value]) => (
          <div key={label} class="spread">
            <dt class="dim">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <button type="button" class="button primary" onClick={({ timeStamp }) => screens.start(timeStamp)}>
        {text.again}
        <Shortcut {...props} command="restart" />
      </button>
      <div class="row fill">
        {children}
        <button type="button" class="button" onClick={screens.quit}>
          {menu}
        </button>
      </div>
    </WellPanel>
  );
}

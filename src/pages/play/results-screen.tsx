import type { ComponentChildren, JSX } from 'preact';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { keysPerPiece, piecesPerSecond } from '../../engine/stats/stats.ts';
import { beats, bestOf, keyOf, maxRecordLevel } from '../../storage/records.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { formatResult, headlineOf, titleOf } from '../../ui/game-text.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import { WellPanel } from '../../ui/well-panel.tsx';
import { MAX_RECORD_PAUSES, type PlayedGame, type Standing, standingOf } from './played-game.ts';
import { RaceButton } from './race/button.tsx';
import { type ScreenProps, Shortcut } from './well-panel.tsx';

type ResultsProps = ScreenProps & { game: PlayedGame; splits: ComponentChildren };

export function ResultsScreen({ game, splits, children, ...props }: ResultsProps): JSX.Element {
  const { screens } = props.play;
  const text = playText.value.results;
  const { figures, menu } = shellText.value;
  const { world, stats } = game;
  const { mode } = world.options;
  const result = resultOf(world);
  const standing = standingOf(game);
  const best = bestOf(props.app.records.value, world.options);
  // Another tab may have set a better one during this game.
  const isRecord = standing === 'record' && !(best && beats(mode, best, result));
  const missedConditions: Partial<Record<Standing, string>> = {
    assisted: text.assisted,
    'high-level': text.highLevel(maxRecordLevel(world.rules)),
    paused: text.paused(game.pauses, MAX_RECORD_PAUSES),
    lagged: text.lagged,
  };
  const isFinished = result.phase === 'finished';
  const isByTime = isRankedByTime(mode) && isFinished;

  usePersistentStorage(result.pieces > 0);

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
        <p class="result">{headlineOf({ ...world.options, result })}</p>
        {isRecord && <p class="neon feat">{text.record}</p>}
        {missedConditions[standing] && <p class="note">{missedConditions[standing]}</p>}
        {best && !isRecord && <p class="note">{`${figures.best} ${formatResult(mode, best)}`}</p>}
        {splits}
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
      <div class="row fill improve">
        <RaceButton />
        <a class="button" title={playText.value.progress} href={`#/replays/progress/${keyOf(world.options)}`}>
          <Icon path={ICONS.chart} />
          <span>{playText.value.progress}</span>
        </a>
      </div>
      <div class="row fill">
        {children}
        <button type="button" class="button" onClick={screens.quit}>
          {menu}
        </button>
      </div>
    </WellPanel>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import type { NotedReplay, Recording } from '../../storage/replays/game.ts';
import { addGames } from '../../storage/replays/library.ts';
import { mismatchesOf } from '../../storage/replays/replay-file.ts';
import { storeUnstored } from '../../storage/replays/unstored.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { headlineOf, titleOf } from '../../ui/game-text.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import { dateOf } from './dates.ts';
import { exportGame, shareGame } from './sharing.ts';

interface GameCardProps {
  game: NotedReplay;
  timeline: Timeline;
  isStored: boolean;
  onPlayOn(): void;
  onExportVideo(): void;
  children: ComponentChildren;
}

function addToLibrary(game: Recording): void {
  // It may be one of those in memory, which must not be stored twice.
  storeUnstored()
    .then(() => addGames([game]))
    .then(() => notify({ text: () => replaysText.value.kept, brief: true }), reportDatabaseError);
}

function Legend(): JSX.Element {
  const { marks, shortcuts } = replaysText.value;
  const line = (label: string, ...keys: string[]): JSX.Element => (
    <li class="spread">
      {label}
      <span class="spread">
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </span>
    </li>
  );
  return (
    <div class="legend dim">
      <ul class="shortcuts when-hovering">
        {line(shortcuts.play, shortcuts.space)}
        {line(shortcuts.piece, '←', '→')}
        {line(shortcuts.jump, '⇧ ←', '⇧ →')}
        {line(shortcuts.speed, '↓', '↑')}
      </ul>
      <ul class="marks spread">
        {Object.entries(marks).map(([kind, name]) => (
          <li key={kind} class={kind}>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface CardFrameProps {
  game: Recording;
  title: string;
  headline: string;
  isVerified: boolean;
  isStored: boolean;
  /** It goes before the buttons that share and store. */
  mainAction?: ComponentChildren;
  onExportVideo?(): void;
  children: ComponentChildren;
}

/** Says which game or match this is and what playing it gave, and offers what can be done with it. */
export function CardFrame(props: CardFrameProps): JSX.Element {
  const { game, title, headline, isVerified, isStored, mainAction, onExportVideo, children } = props;
  const text = replaysText.value;
  const action = (label: string, icon: string, run: (game: Recording) => void): JSX.Element => (
    <button type="button" class="button" title={label} onClick={() => run(game)}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );

  return (
    <div class="game-card panel">
      <a class="back inline" href="#/replays" title={text.back}>
        <Icon path={ICONS.left} />
        <span>{text.back}</span>
      </a>
      <div class="about stack">
        <h1>{title}</h1>
        <p class="neon achieved">{headline}</p>
        <p class="note date">{dateOf(game.playedAt)}</p>
        <p class="tags inline">
          {isVerified && <span class="tag verified">{text.verified}</span>}
          {game.assisted && <span class="tag assisted">{text.tags.assisted}</span>}
          {game.imported && <span class="tag imported">{text.tags.imported}</span>}
        </p>
      </div>
      {!isVerified && (
        <p class="note caution" role="alert">
          {text.mismatch}
        </p>
      )}
      {children}
      <div class="actions row fill">
        {mainAction}
        {action(text.copyLink, ICONS.share, shareGame)}
        {action(text.exportFile, ICONS.export, exportGame)}
        {onExportVideo && action(text.exportVideo, ICONS.video, onExportVideo)}
        {!isStored && action(text.keep, ICONS.save, addToLibrary)}
      </div>
      <Legend />
    </div>
  );
}

export function GameCard({ game, timeline, isStored, onPlayOn, onExportVideo, children }: GameCardProps): JSX.Element {
  const { result } = timeline;
  const { figures } = shellText.value;
  const { options } = game.replay;
  const totals = {
    ...(isRankedByTime(options.mode) ? { score: formatNumber(result.score) } : { time: formatTime(result.time) }),
    lines: formatNumber(result.lines),
    pieces: formatNumber(result.pieces),
  };
  const playOn = (
    <button type="button" class="button accent play-on" onClick={onPlayOn}>
      {replaysText.value.playOn}
    </button>
  );

  return (
    <CardFrame
      game={game}
      title={titleOf(options)}
      headline={headlineOf({ ...options, result })}
      isVerified={mismatchesOf(game.replay, result).length === 0}
      isStored={isStored}
      mainAction={playOn}
      onExportVideo={onExportVideo}
    >
      <dl class="totals spread">
        {Object.entries(totals).map(([name, value]) => (
          <div key={name}>
            <dt class="caption">{figures[name as keyof typeof totals]}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </CardFrame>
  );
}

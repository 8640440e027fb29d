import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import type { ReplayPlayer } from '../../session/replay-player.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import type { NotedReplay, Recording } from '../../storage/replays/game.ts';
import { addGames } from '../../storage/replays/library.ts';
import { mismatchesOf } from '../../storage/replays/replay-file.ts';
import { storeUnstored } from '../../storage/replays/unstored.ts';
import { playText } from '../../text/play.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { dateOf } from '../../ui/dates.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { headlineOf, titleOf } from '../../ui/game-text.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import { exportGame, fileNameOf, shareGame } from '../../ui/share-game.ts';
import type { App } from '../app.ts';
import { raceToOffer } from '../pending-games.ts';
import { useLazy } from '../use-lazy.ts';
import type { Review } from './review/review.ts';
import { ReviewBar } from './review/review-bar.tsx';

/** What the card of a game and that of a match both take. */
export interface CardProps {
  app: App;
  player: ReplayPlayer;
  review: Review;
  isStored: boolean;
}

interface GameCardProps extends CardProps {
  game: NotedReplay;
  timeline: Timeline;
  onPlayOn(): void;
  children: ComponentChildren;
}

function addToLibrary(game: Recording): void {
  // It may be one of those in memory, which must not be stored twice.
  storeUnstored()
    .then(() => addGames([game]))
    .then(() => notify({ text: () => replaysText.value.kept, brief: true }), reportDatabaseError);
}

function offerRace(): void {
  // The second half of a double click finds the address already changed.
  raceToOffer.value ??= location.hash;
  location.assign('#/');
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
        {line(shortcuts.mark, '⇧ N', 'N')}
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

interface CardFrameProps extends CardProps {
  game: Recording;
  title: string;
  headline: string;
  isVerified: boolean;
  /** It goes before the buttons that share and store. */
  mainAction?: ComponentChildren;
  children: ComponentChildren;
}

/** Says which game or match this is and what playing it gave, and offers what can be done with it. */
export function CardFrame(props: CardFrameProps): JSX.Element {
  const { app, player, review, game, title, headline, isVerified, isStored, mainAction, children } = props;
  const text = replaysText.value;
  const [isExporting, setIsExporting] = useState(false);
  const video = useLazy(isExporting, () => import('./replay-video.tsx'));
  const action = (label: string, icon: string, run: (game: Recording) => void): JSX.Element => (
    <button type="button" class="button" title={label} onClick={() => run(game)}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );

  function exportVideo(): void {
    player.setPlaying(false);
    setIsExporting(true);
  }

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
      <ReviewBar review={review} player={player} />
      <div class="actions row fill">
        {mainAction}
        {action(text.copyLink, ICONS.share, shareGame)}
        {action(text.exportFile, ICONS.export, exportGame)}
        {action(text.exportVideo, ICONS.video, exportVideo)}
        {!isStored && action(text.keep, ICONS.save, addToLibrary)}
      </div>
      <Legend />
      {video && (
        <video.ReplayVideo
          app={app}
          player={player}
          fileName={fileNameOf(game)}
          onClose={() => setIsExporting(false)}
        />
      )}
    </div>
  );
}

export function GameCard({ game, timeline, onPlayOn, children, ...card }: GameCardProps): JSX.Element {
  const { result } = timeline;
  const { figures } = shellText.value;
  const { options } = game.replay;
  const totals = {
    ...(isRankedByTime(options.mode) ? { score: formatNumber(result.score) } : { time: formatTime(result.time) }),
    lines: formatNumber(result.lines),
    pieces: formatNumber(result.pieces),
  };
  const playOn = (
    <>
      <button type="button" class="button accent play-on" onClick={onPlayOn}>
        {replaysText.value.playOn}
      </button>
      <button type="button" class="button" title={playText.value.race} onClick={offerRace}>
        <Icon path={ICONS.race} />
        <span>{playText.value.race}</span>
      </button>
    </>
  );

  return (
    <CardFrame
      {...card}
      game={game}
      title={titleOf(options)}
      headline={headlineOf({ ...options, result })}
      isVerified={mismatchesOf(game.replay, result).length === 0}
      mainAction={playOn}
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

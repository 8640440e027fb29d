import type { JSX } from 'preact';
import type { MatchReplay } from '../../engine/match/replay.ts';
import type { Round } from '../../engine/match/round.ts';
import { tallyOf, type World } from '../../engine/world.ts';
import type { Frames } from '../../session/frames.ts';
import type { NotedMatch } from '../../storage/replays/game.ts';
import { matchMismatchesOf } from '../../storage/replays/match-file.ts';
import { replaysText } from '../../text/replays.ts';
import { versusText } from '../../text/versus.ts';
import { LiveFigure } from '../../ui/live-figure.tsx';
import { FIGURE_NAMES, FIGURES } from '../../ui/match-figures.ts';
import { CardFrame, type CardProps } from './game-card.tsx';
import { nameOf, outcomeOf } from './match-text.ts';

/** A rate is sampled this often, and at each lock, so that it can be read. */
const RATE_SAMPLE_MS = 250;

function Figures({ frames, world }: { frames: Frames; world: World }): JSX.Element {
  const sample = (): number => Math.floor(world.state.timeMs / RATE_SAMPLE_MS) + tallyOf(world).pieces;
  return (
    <span class="rates">
      {FIGURE_NAMES.map((name) => (
        <span key={name} class={name}>
          <span class="caption">{versusText.value.figures[name]}</span>
          <b>
            <LiveFigure frames={frames} read={sample} format={() => FIGURES[name](world)} />
          </b>
        </span>
      ))}
    </span>
  );
}

interface MatchCardProps extends CardProps {
  match: NotedMatch;
  played: MatchReplay;
  /** At the moment shown. */
  round: Round;
  onTakeOver(player: number): void;
}

/** Says how the match ended, follows each player's figures, and offers their seat to review or to take over. */
export function MatchCard({ match, played, round, onTakeOver, ...card }: MatchCardProps): JSX.Element {
  const text = replaysText.value.match;
  const { seat } = card.review;
  return (
    <CardFrame
      {...card}
      game={match}
      title={text.title}
      headline={outcomeOf(match.names, played.result)}
      isVerified={matchMismatchesOf(match.replay, played).length === 0}
    >
      <ul class="match-players">
        {round.worlds.map((world, player) => (
          <li key={player}>
            <button
              type="button"
              class="player"
              title={text.review}
              aria-pressed={seat.value === player}
              onClick={() => (seat.value = player)}
            >
              <strong>{nameOf(match.names, player)}</strong>
              <Figures frames={card.app.frames} world={world} />
            </button>
            <button
              type="button"
              class="button accent"
              aria-label={`${text.takeOver}: ${nameOf(match.names, player)}`}
              onClick={() => onTakeOver(player)}
            >
              {text.takeOver}
            </button>
          </li>
        ))}
      </ul>
    </CardFrame>
  );
}

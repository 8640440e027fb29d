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
import { CardFrame } from './game-card.tsx';
import { nameOf, outcomeOf } from './match-text.ts';

/** A rate is sampled this often, and at each lock, so that it can be read. */
const RATE_SAMPLE_MS = 250;

function Figures({ frames, world }: { frames: Frames; world: World }): JSX.Element {
  const sample = (): number => Math.floor(world.state.timeMs / RATE_SAMPLE_MS) + tallyOf(world).pieces;
  return (
    <dl>
      {FIGURE_NAMES.map((name) => (
        <div key={name} class={name}>
          <dt class="caption">{versusText.value.figures[name]}</dt>
          <dd>
            <LiveFigure frames={frames} read={sample} format={() => FIGURES[name](world)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface MatchCardProps {
  frames: Frames;
  match: NotedMatch;
  played: MatchReplay;
  /** At the moment shown. */
  round: Round;
  isStored: boolean;
  onTakeOver(player: number): void;
}

/** Says how the match ended, follows each player's figures, and offers their seat. */
export function MatchCard({ frames, match, played, round, isStored, onTakeOver }: MatchCardProps): JSX.Element {
  const text = replaysText.value.match;
  return (
    <CardFrame
      game={match}
      title={text.title}
      headline={outcomeOf(match.names, played.result)}
      isVerified={matchMismatchesOf(match.replay, played).length === 0}
      isStored={isStored}
    >
      <ul class="match-players">
        {round.worlds.map((world, player) => (
          <li key={player}>
            <strong>{nameOf(match.names, player)}</strong>
            <Figures frames={frames} world={world} />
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

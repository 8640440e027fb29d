import type { JSX } from 'preact';
import type { Frames } from '../../session/frames.ts';
import { replaysText } from '../../text/replays.ts';
import { formatNumber, formatSeconds } from '../../ui/format.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { LiveFigure } from '../../ui/live-figure.tsx';
import { type ReplayPlayer, SPEEDS } from './replay-player.ts';
import { SeekBar } from './seek-bar.tsx';

export function PlaybackControls({ frames, player }: { frames: Frames; player: ReplayPlayer }): JSX.Element {
  const text = replaysText.value;
  const { isPlaying, speed } = player.state.value;
  const button = (label: string, icon: string, onClick: () => void, kind = 'icon-button'): JSX.Element => (
    <button type="button" class={kind} aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );

  return (
    <div class="playback-controls">
      <div class="steps">
        {button(text.previous, ICONS.previous, () => player.step(-1))}
        {button(
          isPlaying ? text.pause : text.play,
          isPlaying ? ICONS.pause : ICONS.play,
          () => player.setPlaying(!isPlaying),
          'button primary',
        )}
        {button(text.next, ICONS.next, () => player.step(1))}
      </div>
      <SeekBar frames={frames} player={player} />
      <p class="clock">
        <LiveFigure
          frames={frames}
          read={() => Math.floor(player.timeMs() / 1000)}
          format={(seconds) => formatSeconds(seconds * 1000)}
        />
        <span class="dim"> / {formatSeconds(player.timeline.result.time)}</span>
      </p>
      <select
        aria-label={text.speed}
        value={speed}
        onChange={({ currentTarget }) => player.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {`${formatNumber(choice, choice < 1 ? 2 : 0)}×`}
          </option>
        ))}
      </select>
    </div>
  );
}

import type { JSX } from 'preact';
import { SPEEDS } from '../../session/replay-player.ts';
import { replaysText } from '../../text/replays.ts';
import { formatNumber, formatSeconds } from '../../ui/format.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { LiveFigure } from '../../ui/live-figure.tsx';
import { SeekBar, type SeekBarProps } from './seek-bar.tsx';

export function PlaybackControls({ frames, player, review }: SeekBarProps): JSX.Element {
  const text = replaysText.value;
  const { isPlaying, speed } = player.state.value;

  return (
    <div class="playback-controls inline">
      <div class="steps inline">
        <IconButton label={text.previous} path={ICONS.previous} onClick={() => player.step(-1)} />
        <IconButton
          class="button primary"
          label={isPlaying ? text.pause : text.play}
          path={isPlaying ? ICONS.pause : ICONS.play}
          onClick={() => player.setPlaying(!isPlaying)}
        />
        <IconButton label={text.next} path={ICONS.next} onClick={() => player.step(1)} />
      </div>
      <SeekBar frames={frames} player={player} review={review} />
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

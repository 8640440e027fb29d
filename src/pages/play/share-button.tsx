import type { JSX } from 'preact';
import { replayOf } from '../../engine/replay/replay.ts';
import { replaysText } from '../../text/replays.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { shareGame } from '../../ui/share-game.ts';
import type { PlayedGame } from './played-game.ts';

/** Copies a link that holds the game which has just ended. */
export function ShareButton({ game: { world, isAssisted } }: { game: PlayedGame }): JSX.Element {
  function share(): void {
    const playedAt = Date.now() - world.state.timeMs;
    shareGame({ replay: replayOf(world), playedAt, assisted: Boolean(isAssisted), imported: false });
  }
  return <IconButton class="button share" label={replaysText.value.copyLink} path={ICONS.share} onClick={share} />;
}

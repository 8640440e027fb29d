import type { JSX } from 'preact';
import { replayOf } from '../../engine/replay/replay.ts';
import { playText } from '../../text/play.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { copyLink } from '../../ui/share-link.ts';
import { loadLazily } from '../lazy.ts';
import type { PlayedGame } from './played-game.ts';

/** The code that writes links is fetched only now, as most games are never shared. */
async function linkOf({ world, isAssisted }: PlayedGame): Promise<string> {
  const notes = { playedAt: Date.now() - world.state.timeMs, assisted: Boolean(isAssisted), imported: false };
  const sharing = await loadLazily(() => import('../../ui/share-game.ts'));
  const link = sharing?.linkToGame({ replay: replayOf(world), ...notes });
  if (!link) throw new Error('There is no link');
  return link;
}

/** Copies a link that holds the game which has just ended. */
export function ShareButton({ game }: { game: PlayedGame }): JSX.Element {
  // Where there is no link, the user has been told why.
  const share = (): Promise<void> => copyLink(linkOf(game)).catch(() => {});
  return <IconButton class="button" label={playText.value.share} path={ICONS.share} onClick={share} />;
}

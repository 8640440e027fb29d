import { categoryOf } from '../engine/rules/category.ts';
import { isMatch, type Recording } from '../storage/replays/game.ts';
import { writeMatchLink } from '../storage/replays/match-link.ts';
import { writeReplayFile } from '../storage/replays/replay-file.ts';
import { MAX_LINK_CHARS, writeReplayLink } from '../storage/replays/replay-link.ts';
import { replaysText } from '../text/replays.ts';
import { download } from './download.ts';
import { notify } from './notices.tsx';
import { copyLink, linkTo } from './share-link.ts';

/** `2026-03-01-1405`, in local time. */
export function stampOf(timeMs: number): string {
  const localMs = timeMs - new Date(timeMs).getTimezoneOffset() * 60_000;
  return new Date(localMs).toISOString().slice(0, 16).replace('T', '-').replace(':', '');
}

/** With no extension. */
export function fileNameOf(game: Recording): string {
  const kind = isMatch(game) ? 'match' : `${game.replay.options.rules}-${categoryOf(game.replay.options)}`;
  return `jfso-${kind}${game.playedAt > 0 ? `-${stampOf(game.playedAt)}` : ''}`;
}

export function exportGame(game: Recording): void {
  download(`${fileNameOf(game)}.json`, new Blob([writeReplayFile(game)], { type: 'application/json' }));
}

/** Null, having told the user, if it is too long. */
export function linkToGame(game: Recording): string | null {
  const link = linkTo(`#/replays${isMatch(game) ? writeMatchLink(game) : writeReplayLink(game)}`);
  if (link.length <= MAX_LINK_CHARS) return link;
  notify({ text: () => replaysText.value.tooLong });
  return null;
}

export function shareGame(game: Recording): void {
  const link = linkToGame(game);
  if (link) copyLink(link);
}

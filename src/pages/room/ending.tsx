import type { JSX } from 'preact';
import { roomText } from '../../text/room.ts';
import { shellText } from '../../text/shell.ts';
import { JoinForm } from '../../ui/match/join-form.tsx';
import { WellPanel } from '../../ui/well-panel.tsx';
import { HostCommand } from './invite-card.tsx';
import { reloadNewest } from './reload-newest.ts';
import type { Ending } from './room.ts';

const NEEDS_HOST: Ending[] = ['no-host', 'unreachable', 'not-loaded'];
/** A browser remembers a failed import. */
const NEEDS_RELOAD: Ending[] = ['version', 'not-loaded'];
const NEEDS_OTHER_ROOM: Ending[] = ['bad-code', 'room-full'];
/** Trying again would change nothing. */
const NOT_RETRYABLE: Ending[] = ['bad-code', 'no-host', 'origin'];
const WAS_IN_ROOM: Ending[] = ['room-lost', 'timed-out', 'replaced', 'idle', 'too-fast', 'bad-message'];

interface EndingProps {
  ending: Ending;
  joinAgain(): void;
}

const textOf = (ending: Ending) => roomText.value.endings[ending === 'not-loaded' ? 'unreachable' : ending];

/** Why this page is out of the room, and the ways on. */
export function EndingMessage({ ending, joinAgain }: EndingProps): JSX.Element {
  const text = roomText.value;
  const again = NEEDS_RELOAD.includes(ending)
    ? { label: shellText.value.reload, run: reloadNewest }
    : { label: WAS_IN_ROOM.includes(ending) ? text.joinAgain : text.tryAgain, run: joinAgain };
  return (
    <div class="ending stack">
      <p role="alert">{textOf(ending).text}</p>
      {NEEDS_HOST.includes(ending) && <HostCommand />}
      {ending === 'bad-code' && <JoinForm />}
      <div class="row fill">
        {!NOT_RETRYABLE.includes(ending) && (
          <button type="button" class="button primary" onClick={again.run}>
            {again.label}
          </button>
        )}
        {NEEDS_OTHER_ROOM.includes(ending) ? (
          <a class="button" href="#/room">
            {text.newRoom}
          </a>
        ) : (
          <a class={NOT_RETRYABLE.includes(ending) ? 'button primary' : 'button'} href="#/versus">
            {text.playOffline}
          </a>
        )}
      </div>
    </div>
  );
}

export function EndingScreen(props: EndingProps): JSX.Element {
  return (
    <WellPanel title={textOf(props.ending).title} tone="match-result ended">
      <EndingMessage {...props} />
    </WellPanel>
  );
}

import type { JSX } from 'preact';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../engine/match/options.ts';
import { playText } from '../../text/play.ts';
import { roomText } from '../../text/room.ts';
import { namesOf, seatedOf } from './members.ts';
import type { ScreenProps } from './screen-props.ts';

/** Makes a button that toggles act once on a double click. */
const onSingleClick = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

/** The main button between rounds. A spectator's takes a seat. */
export function ReadyButton({ room, state, own, device, label }: ScreenProps & { label?: string }): JSX.Element {
  const text = roomText.value;
  const keys = own.isReady ? { keys: text.escape, pad: 'B' } : { keys: playText.value.ready.space, pad: 'A' };
  const press = (): void =>
    own.isSeated ? room.setReady(!own.isReady) : room.request({ type: 'sit', isSeated: true });
  return (
    <button
      type="button"
      class={own.isReady ? 'button ready-button' : 'button ready-button primary'}
      disabled={!own.isSeated && seatedOf(state).length >= MAX_PLAYERS}
      onClick={onSingleClick(press)}
    >
      {!own.isSeated ? text.sit : own.isReady ? text.notReady : (label ?? text.ready)}
      {own.isSeated && device !== 'touch' && <kbd>{keys[device]}</kbd>}
    </button>
  );
}

function waitingTextOf({ state, own }: ScreenProps): string {
  const text = roomText.value.waiting;
  const seated = seatedOf(state);
  const awaited = seated.filter(({ isReady, isAway }) => !isReady || isAway);
  if (!own.isSeated && seated.length >= MAX_PLAYERS) return text.forSeat;
  if (seated.length < MIN_PLAYERS || seated.every(({ bot }) => bot)) return own.isSeated ? text.alone : text.forPlayers;
  if (awaited.includes(own)) return awaited.length === 1 ? text.you : text.all;
  return awaited.length > 0 ? text.others(namesOf(awaited)) : text.all;
}

/** What keeps the next round from starting. */
export function Waiting(props: ScreenProps): JSX.Element {
  return (
    <p class="note waiting" role="status">
      {waitingTextOf(props)}
    </p>
  );
}

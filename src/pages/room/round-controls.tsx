import type { JSX } from 'preact';
import { bindingsOf } from '../../input/bindings.ts';
import { roomText } from '../../text/room.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useHints } from '../../ui/key-names.ts';
import { TouchButtons } from '../../ui/touch-buttons.tsx';
import { memberOf } from './members.ts';
import { Ping } from './ping.tsx';
import { ReadyButton } from './ready-button.tsx';
import type { Room } from './room.ts';
import type { ScreenProps } from './screen-props.ts';

const MENU_ICON = 'M5 7h14M5 12h14M5 17h14';

/** After a player's name: their ping, or what has become of them. */
export function PlayerBadge({ room, id }: { room: Room; id: number }): JSX.Element {
  const { away, left } = roomText.value.states;
  const state = room.presence.value?.state;
  const member = state && memberOf(state, id);
  if (member?.isSeated && !member.isAway) return <Ping room={room} id={id} />;
  return <span class="absence caution">{member?.isSeated ? away : left}</span>;
}

/** On the well of a person who is out, while only bots play on. */
export function SkipButton({ app, room, device }: Pick<ScreenProps, 'app' | 'room' | 'device'>): JSX.Element {
  const [key] = useHints(bindingsOf('versus', app.settings.value), device === 'pad')('restart');
  return (
    <button type="button" class="button" onClick={() => room.request({ type: 'skip' })}>
      {roomText.value.inRound.skip}
      {key && device !== 'touch' && <kbd>{key}</kbd>}
    </button>
  );
}

export function LeaveLink(): JSX.Element {
  return (
    <a class="button" href="#/versus">
      {roomText.value.leave}
    </a>
  );
}

function RoundMenu({ room, own }: ScreenProps): JSX.Element {
  const { inRound: text } = roomText.value;
  const close = (): void => room.setMenuOpen(false);
  function forfeit(): void {
    room.request({ type: 'sit', isSeated: false });
    close();
  }
  return (
    <Dialog title={text.menu} onClose={close}>
      <div class="stack">
        <p class="caution">{text.goesOn}</p>
        <button type="button" class="button primary" onClick={close}>
          {text.back}
        </button>
        <div class="row fill">
          {own.isSeated && (
            <button type="button" class="button" onClick={forfeit}>
              {text.forfeit}
            </button>
          )}
          <LeaveLink />
        </div>
      </div>
    </Dialog>
  );
}

export function PlayerControls(props: ScreenProps): JSX.Element {
  const { app, room } = props;
  return (
    <>
      <IconButton
        class="icon-button pause"
        label={roomText.value.inRound.menu}
        path={MENU_ICON}
        hasTooltip={false}
        onClick={() => room.setMenuOpen(true)}
      />
      {app.settings.value.touchButtons && (
        <TouchButtons controls={room.person.controls} actions={room.shown.value?.round.worlds[0].rules.actions ?? []} />
      )}
      {room.isMenuOpen.value && <RoundMenu {...props} />}
    </>
  );
}

export function SpectatorBar(props: ScreenProps): JSX.Element {
  const { watching, playsNext } = roomText.value.inRound;
  return (
    <div class="spectator-bar inline">
      <p class="note">{props.own.isSeated ? playsNext : watching}</p>
      <ReadyButton {...props} />
      <LeaveLink />
    </div>
  );
}

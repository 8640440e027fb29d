import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../engine/match/options.ts';
import type { Member } from '../../online/room-messages.ts';
import { savedSetUp } from '../../storage/versus-set-up.ts';
import { roomText } from '../../text/room.ts';
import { versusText } from '../../text/versus.ts';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ICONS, Icon, IconButton } from '../../ui/icon.tsx';
import { HandicapSlider } from '../../ui/match/slider.tsx';
import { Wins } from '../../ui/match/wins.tsx';
import { nameOf, seatedOf } from './members.ts';
import { Ping } from './ping.tsx';
import type { ScreenProps } from './screen-props.ts';
import { useEdited } from './use-edited.ts';

const TICK_ICON = 'M6 12.5l4 4 8-9';
const PLUS_ICON = 'M12 6v12M6 12h12';

type MemberProps = ScreenProps & { member: Member };

function MemberDialog({ room, member, onClose }: MemberProps & { onClose(): void }): JSX.Element {
  const { setUp: text, levels } = versusText.value;
  const { id, bot } = member;
  const handicap = useEdited(member.handicap, (percent) => room.request({ type: 'handicap', id, handicap: percent }));
  return (
    <Dialog title={nameOf(member)} onClose={onClose}>
      <div class="stack">
        {bot && (
          <Choice
            label={text.level}
            names={levels}
            value={bot}
            onChange={(level) => room.request({ type: 'set-bot', id, level })}
          />
        )}
        <HandicapSlider {...handicap} />
        {bot && (
          <button type="button" class="button" onClick={() => room.request({ type: 'remove-bot', id })}>
            <Icon path={ICONS.remove} />
            {roomText.value.removeBot}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function PlayerRow(props: MemberProps): JSX.Element {
  const { room, state, own, member } = props;
  const text = roomText.value;
  const { setUp, levels } = versusText.value;
  const [isOpen, setOpen] = useState(false);
  const isReady = member.isReady && !member.isAway;
  const details = [
    member === own && text.you,
    member !== own && member.id === state.ownerId && text.owner,
    member.bot && levels[member.bot],
    member.handicap !== 100 && setUp.ofAttack(member.handicap),
  ].filter(Boolean);
  return (
    <li class={member === own ? 'own' : 'rival'}>
      <span
        class={isReady ? 'lamp lit' : 'lamp'}
        role="img"
        aria-label={isReady ? text.states.ready : text.states.notReady}
      >
        {isReady && <Icon path={TICK_ICON} />}
      </span>
      <div>
        <bdi>{nameOf(member)}</bdi>
        <small class="dim">
          {member.isAway ? <span class="caution">{text.states.away}</span> : <Ping room={room} id={member.id} />}
          <span>{details.join(' · ')}</span>
        </small>
      </div>
      <Wins wins={member.wins} firstTo={state.firstTo} />
      {own.id === state.ownerId && (
        <IconButton label={text.edit(nameOf(member))} path={ICONS.settings} onClick={() => setOpen(true)} />
      )}
      {isOpen && own.id === state.ownerId && <MemberDialog {...props} onClose={() => setOpen(false)} />}
    </li>
  );
}

/** Who is in the room. */
export function Roster(props: ScreenProps): JSX.Element {
  const { room, state, own } = props;
  const text = roomText.value;
  const seated = seatedOf(state);
  const spectators = state.members.filter(({ isSeated }) => !isSeated);
  const addBot = (): void => room.request({ type: 'add-bot', level: savedSetUp().value.level });
  return (
    <div class="roster">
      <h2 class="caption spread">
        {text.players} <span>{`${seated.length}/${MAX_PLAYERS}`}</span>
      </h2>
      <ul>
        {seated.map((member) => (
          <PlayerRow key={member.id} {...props} member={member} />
        ))}
      </ul>
      {own.id === state.ownerId && seated.length < MAX_PLAYERS && (
        <button type="button" class="add-bot" onClick={addBot}>
          <span class="lamp">
            <Icon path={PLUS_ICON} />
          </span>
          {text.addBot}
        </button>
      )}
      {spectators.length > 0 && (
        <p class="spectators note">
          <span class="caption">{text.spectators}</span>
          {spectators.map((member) => (
            <bdi key={member.id}>{nameOf(member)}</bdi>
          ))}
        </p>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_FIRST_TO } from '../../engine/match/options.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../online/room-messages.ts';
import { savedSetUp } from '../../storage/versus-set-up.ts';
import { roomText } from '../../text/room.ts';
import { versusText } from '../../text/versus.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { KeysCard } from '../../ui/keys-card.tsx';
import { ControlsDialog } from '../../ui/match/controls-dialog.tsx';
import { settingsProfile } from '../../ui/match/profile.ts';
import { Slider } from '../../ui/match/slider.tsx';
import { InviteCard } from './invite-card.tsx';
import { ReadyButton, Waiting } from './ready-button.tsx';
import { Roster } from './roster.tsx';
import { LeaveLink } from './round-controls.tsx';
import type { ScreenProps } from './screen-props.ts';
import { useEdited } from './use-edited.ts';

const MAX_ONE_LINE_CODE = 12;

/** Each letter is sent and remembered as it is typed, as a round may start at any time. */
function NameField({ room, own }: ScreenProps): JSX.Element {
  const text = roomText.value;
  const [typed, setTyped] = useState(own.name);
  function rename(value: string): void {
    const name = cleanName(value);
    setTyped(value);
    savedSetUp().update((saved) => ({ ...saved, name }));
    room.request({ type: 'rename', name });
  }
  return (
    <label class="stack">
      <span class="caption">{text.name}</span>
      <input
        type="text"
        value={typed}
        placeholder={text.person(own.number)}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        spellcheck={false}
        enterKeyHint="done"
        onInput={({ currentTarget }) => rename(currentTarget.value)}
        // Space can then mark them ready.
        onKeyDown={({ key, isComposing, currentTarget }) =>
          !isComposing && ['Enter', 'Escape'].includes(key) && currentTarget.blur()
        }
      />
    </label>
  );
}

function OwnCard(props: ScreenProps): JSX.Element {
  const { app, room, own, device } = props;
  const text = roomText.value;
  const [isOpen, setOpen] = useState(false);
  const profile = settingsProfile(app.settings);
  return (
    <section class="side panel stack own">
      <h2 class="neon">{text.you}</h2>
      <NameField {...props} />
      <KeysCard rules="versus" bindings={profile.bindings()} device={device} leavesOut={['pause', 'restart']} />
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS.settings} />
        {versusText.value.setUp.controls}
      </button>
      <div class="row fill">
        <button
          type="button"
          class="button"
          disabled={!own.isSeated}
          onClick={() => room.request({ type: 'sit', isSeated: false })}
        >
          {text.spectate}
        </button>
        <LeaveLink />
      </div>
      {isOpen && (
        <ControlsDialog app={app} title={text.you} profile={profile} hasTouch onClose={() => setOpen(false)} />
      )}
    </section>
  );
}

function FirstTo({ room, state, own }: ScreenProps): JSX.Element {
  const label = versusText.value.setUp.firstTo;
  const edited = useEdited(state.firstTo, (firstTo) => room.request({ type: 'first-to', firstTo }));
  if (own.id === state.ownerId) return <Slider label={label} min={1} max={MAX_FIRST_TO} {...edited} />;
  return (
    <p class="spread">
      <span class="caption">{label}</span>
      <b>{state.firstTo}</b>
    </p>
  );
}

export function LobbyScreen(props: ScreenProps): JSX.Element {
  const { code } = props.state;
  const half = Math.ceil(code.length / 2);
  return (
    <div class="set-up lobby screen">
      <div class="match-menu">
        <h1 class={code.length > MAX_ONE_LINE_CODE ? 'logo long' : 'logo'} style={{ '--signs': code.length }}>
          <span class="visually-hidden">{roomText.value.room} </span>
          <b class="neon">{code.slice(0, half)}</b>
          <b class="neon">{code.slice(half)}</b>
        </h1>
        <div class="panel stack">
          <Roster {...props} />
          <FirstTo {...props} />
          <div class="stack next-round">
            <ReadyButton {...props} />
            <Waiting {...props} />
          </div>
        </div>
      </div>
      <InviteCard {...props} />
      <OwnCard {...props} />
    </div>
  );
}

import type { JSX } from 'preact';
import { roomText } from '../../text/room.ts';
import { Hud } from '../../ui/hud.tsx';
import { useDevice } from '../../ui/keys-card.tsx';
import { Boards } from '../../ui/match/boards.tsx';
import type { App } from '../app.ts';
import { EndingMessage, EndingScreen } from './ending.tsx';
import { LobbyScreen } from './lobby-screen.tsx';
import { areOnlyBotsLeft } from './members.ts';
import { ResultScreen } from './result-screen.tsx';
import type { Room } from './room.ts';
import { PlayerBadge, PlayerControls, SkipButton, SpectatorBar } from './round-controls.tsx';

/** What is under way between this page and the host. */
function Banner({ room }: { room: Room }): JSX.Element {
  const { joining, rejoining, closing } = roomText.value;
  const state = room.presence.value?.state;
  const text = !state ? joining : room.isRejoining.value ? rejoining : state.isClosing && closing;
  return (
    <div class={state ? 'banner' : 'banner joining'} role="status">
      {text && !room.ending.value && <p>{text}</p>}
    </div>
  );
}

/** Everything over the canvas. */
export function Screens({ app, room, joinAgain }: { app: App; room: Room; joinAgain(): void }): JSX.Element {
  const device = useDevice(app);
  const [presence, shown, lineup, ending] = [
    room.presence.value,
    room.shown.value,
    room.lineup.value,
    room.ending.value,
  ];

  function screen(): JSX.Element | null {
    const props = presence && { app, room, device, ...presence };
    if (!props || !shown || !lineup) {
      return ending ? <EndingScreen ending={ending} joinAgain={joinAgain} /> : props && <LobbyScreen {...props} />;
    }
    if (shown.step !== 'over') return shown.seat === null ? <SpectatorBar {...props} /> : <PlayerControls {...props} />;
    return (
      <ResultScreen {...props} shown={shown} lineup={lineup}>
        {ending && <EndingMessage ending={ending} joinAgain={joinAgain} />}
      </ResultScreen>
    );
  }

  return (
    <>
      {(lineup || ending || !presence) && <h1 class="visually-hidden">{roomText.value.room}</h1>}
      {shown && lineup && (
        <Boards
          frames={app.frames}
          view={room.view}
          lineup={lineup}
          count={shown.step === 'countdown' ? shown.count : undefined}
          badgeOf={(seat) => <PlayerBadge room={room} id={shown.players[seat].id} />}
          wayOn={() =>
            shown.step === 'playing' && areOnlyBotsLeft(shown) && <SkipButton app={app} room={room} device={device} />
          }
        />
      )}
      <Hud view={room.view}>{screen()}</Hud>
      <Banner room={room} />
    </>
  );
}

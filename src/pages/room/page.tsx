import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stopAll } from '../../input/listen.ts';
import { roomCodeOf } from '../../online/room-messages.ts';
import { isInPlay } from '../../session/steps.ts';
import { learnLayout } from '../../ui/key-names.ts';
import { MuteButton } from '../../ui/mute-button.tsx';
import { PageBar } from '../../ui/page-bar.tsx';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { PageProps } from '../app.ts';
import { codeTextOf, newRoomCode } from './code.ts';
import { startInput } from './input.ts';
import { type Room, startRoom } from './room.ts';
import { Screens } from './screens.tsx';
import '../../ui/screens.css';
import '../../ui/match/match.css';
import './room.css';

export function RoomPage({ app, rest }: PageProps): JSX.Element {
  const host = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Room | null>(null);
  const [attempt, setAttempt] = useState(0);
  const joinAgain = (): void => setAttempt(attempt + 1);
  const text = codeTextOf(rest);
  // The connection refuses one that is no code.
  const code = roomCodeOf(text) ?? text;

  useLayoutEffect(() => {
    if (code === '') {
      setRoom(null);
      return location.replace(`#/room/${newRoomCode()}`);
    }
    const started = startRoom(app, host.current as HTMLElement, code, joinAgain);
    setRoom(started);
    return stopAll(
      startInput(app, host.current as HTMLElement, started),
      // After the devices, so that a pad's press shows at once.
      app.frames.add(started.frame),
      started.stop,
      learnLayout(),
      releasePointerFocus(),
    );
  }, [app, code, attempt]);

  return (
    <div class="room match-page">
      {!isInPlay(room?.shown.value?.step ?? 'ready') && (
        <PageBar current="room" settings={app.settings}>
          <MuteButton settings={app.settings} />
        </PageBar>
      )}
      <main ref={host}>{room && <Screens app={app} room={room} joinAgain={joinAgain} />}</main>
    </div>
  );
}

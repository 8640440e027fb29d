import { computed, effect } from '@preact/signals';
import type { Taken } from '../../input/bindings.ts';
import type { KeyListener } from '../../input/keyboard.ts';
import { onChange, stopAll } from '../../input/listen.ts';
import { startDevices, startGestures } from '../../session/devices.ts';
import type { Services } from '../../session/services.ts';
import { isInPlay } from '../../session/steps.ts';
import { ignoreLateTaps, isDialogOpen, onMenuButton, onMenuKey, type Screens, takenOn } from '../../ui/menu-keys.ts';
import { isInLiveRound } from '../ttc/drop.ts';
import type { Room } from './room.ts';

/** Someone who pressed a key this soon before the end was still playing. */
const PLAYING_MS = 3000;
/** Presses that keep coming after the end are the game's for up to this much longer than a single one. */
const MASHING_MS = 1400;
const MENU = { value: { step: 'ready' } } as const;

/** Gives the person their devices in a round. Out of one, Space or a pad's A marks them ready, and Escape goes back. */
export function startInput(services: Services, host: HTMLElement, room: Room): () => void {
  const { person } = room;
  const ownStep = computed(() => (room.lineup.value?.people ? room.lineup.value.step : 'ready'));
  let overAtMs = -Infinity;

  const screens: Screens = {
    current: {
      get value(): Screens['current']['value'] {
        const step = ownStep.value;
        if (step !== 'over') return { step };
        const { pressedAtMs } = person;
        const sinceMs = Math.min(Math.max(pressedAtMs, overAtMs), overAtMs + MASHING_MS);
        return { step, sinceMs: pressedAtMs > overAtMs - PLAYING_MS ? sinceMs : -Infinity };
      },
    },
    proceed: () => room.setReady(true),
    quit: () => (room.presence.value?.own.isReady ? room.setReady(false) : room.showLobby()),
  };

  function taken(device: 'keys' | 'pad', wallMs: number): Taken {
    return room.isMenuOpen.value ? ['pause'] : takenOn(screens.current.value, device, wallMs);
  }

  const menuKey: KeyListener = (event, command) => {
    if (taken('keys', event.timeStamp) === 'all' || isDialogOpen()) return false;
    if (event.key !== 'Escape') return onMenuKey({ ...screens, current: MENU }, 'versus', false, event, command);
    if (!event.repeat) screens.quit();
    return true;
  };

  return stopAll(
    onChange(ownStep, () => (overAtMs = performance.now())),
    effect(() => {
      isInLiveRound.value = isInPlay(ownStep.value);
    }),
    () => (isInLiveRound.value = false),
    startDevices(services, person, { rules: () => 'versus', taken, menuKey }),
    services.gamepads.listen((event) => onMenuButton(screens, event)),
    startGestures(host, room.view, person),
    ignoreLateTaps(screens),
  );
}

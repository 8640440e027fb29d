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
/** Presses just after a round's end are ignored. More of them extend that time, by this much at most. */
const MASHING_MS = 1400;
const MENU = { value: { step: 'ready' } } as const;

/** Gives the person their devices in a round. Out of one, Space or a pad's A marks them ready, and Escape goes back. */
export function startInput(services: Services, host: HTMLElement, room: Room): () => void {
  const { person } = room;
  const ownStep = computed(() => (room.lineup.value?.people ? room.lineup.value.step : 'ready'));
  let overAtMs = -Infinity;
  /** Of their last game key other than a hard drop. */
  let steeredAtMs = -Infinity;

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

  /** Someone who only hard-dropped was giving up, so their Space is not late. Against bots alone it would hide the result. */
  function hasGivenUp(): boolean {
    const people = room.shown.value?.players.filter(({ bot }) => !bot) ?? [];
    return ownStep.value === 'over' && people.length > 1 && steeredAtMs < overAtMs - PLAYING_MS;
  }

  const menuKey: KeyListener = (event, command) => {
    if (isDialogOpen()) return false;
    const isSpace = event.code === 'Space';
    if (taken('keys', event.timeStamp) === 'all' && !(isSpace && hasGivenUp())) {
      if (command && command !== 'hardDrop') steeredAtMs = event.timeStamp;
      return false;
    }
    // An arrow that is still down from the round must not walk the focus off to another button.
    if (event.repeat && person.controls.held().some((held) => held === command)) {
      event.preventDefault();
      return true;
    }
    // A link has no use for Space.
    if (isSpace && event.target instanceof HTMLAnchorElement) event.target.blur();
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

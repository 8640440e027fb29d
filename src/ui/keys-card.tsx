import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RULE_SETS, type RulesName } from '../engine/rules/rule-sets.ts';
import { type Bindings, type Command, commandsOf } from '../input/bindings.ts';
import { listenTo, stopAll } from '../input/listen.ts';
import type { Services } from '../session/services.ts';
import { playText } from '../text/play.ts';
import { shellText } from '../text/shell.ts';
import { useHints } from './key-names.ts';

export type Device = 'keys' | 'pad' | 'touch';

/** The device that the player touched last. */
export function useDevice({ gamepads }: Services): Device {
  const [device, setDevice] = useState<Device>(() => (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys'));
  useLayoutEffect(
    () =>
      stopAll(
        listenTo(window, {
          keydown: ({ isTrusted }) => isTrusted && setDevice('keys'),
          // After the click, so that nothing moves under the finger.
          click: (event) => (event as PointerEvent).pointerType === 'touch' && setDevice('touch'),
        }),
        gamepads.listen(({ type }) => void setDevice(type === 'button' ? 'pad' : 'keys')),
      ),
    [gamepads],
  );
  return device;
}

interface KeysCardProps {
  rules: RulesName;
  bindings: Bindings;
  device: Device;
  /** Tells it from another card. */
  label?: string;
  leavesOut?: readonly Command[];
}

/** How to play these rules on this device. */
export function KeysCard({ rules, bindings, device, label, leavesOut }: KeysCardProps): JSX.Element {
  const { title, gestures } = playText.value.keysCard;
  const { commands } = shellText.value;
  const hintsOf = useHints(bindings, device === 'pad');

  const byTouch: [string, string[]][] = [
    [gestures.move, [gestures.drag]],
    [gestures.turn, [gestures.tap]],
    [gestures.drop, [gestures.down]],
  ];
  if (RULE_SETS[rules].actions.includes('hold')) byTouch.push([commands.hold, [gestures.up]]);
  const byButtons = commandsOf(rules)
    .filter((command) => !leavesOut?.includes(command))
    .map((command): [string, string[]] => [commands[command], hintsOf(command)]);

  return (
    <section class="keys-card panel stack" aria-label={label ?? title[device]}>
      <h2 class="caption">{title[device]}</h2>
      <dl>
        {(device === 'touch' ? byTouch : byButtons).map(([label, names]) => (
          <div key={label} class="spread">
            <dt class="dim">{label}</dt>
            <dd class="inline">
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RULE_SETS, type RulesName } from '../../engine/rules/rule-sets.ts';
import { commandsOf } from '../../input/bindings.ts';
import { listenTo, stopAll } from '../../input/listen.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import type { App } from '../app.ts';
import { useHints } from './key-names.ts';

export type Device = 'keys' | 'pad' | 'touch';

/** The device that the player touched last. */
export function useDevice({ gamepads }: App): Device {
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

/** How to play these rules on this device. */
export function KeysCard({ app, rules, device }: { app: App; rules: RulesName; device: Device }): JSX.Element {
  const { title, gestures } = playText.value.keysCard;
  const { commands } = shellText.value;
  const hintsOf = useHints(rules, app.settings.value, device === 'pad');

  const byTouch: [string, string[]][] = [
    [gestures.move, [gestures.drag]],
    [gestures.turn, [gestures.tap]],
    [gestures.drop, [gestures.down]],
  ];
  if (RULE_SETS[rules].actions.includes('hold')) byTouch.push([commands.hold, [gestures.up]]);
  const byButtons = commandsOf(rules).map((command): [string, string[]] => [commands[command], hintsOf(command)]);

  return (
    <section class="keys-card panel stack" aria-label={title[device]}>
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

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Action } from '../engine/actions.ts';
import type { Controls } from '../input/controls.ts';
import { shellText } from '../text/shell.ts';
import { ICONS, Icon } from './icon.tsx';

const CONTROL_PREFIX = 'Button';
/** One group for each thumb. */
const GROUPS: readonly (readonly Action[])[] = [
  ['left', 'right', 'softDrop', 'hold'],
  ['rotateCcw', 'rotateCw', 'rotate180', 'hardDrop'],
];

/** Buttons that act as keys do: they can be held, and several at once. */
export function TouchButtons({ controls, actions }: { controls: Controls; actions: readonly Action[] }): JSX.Element {
  const { commands } = shellText.value;
  const up = ({ pointerId, timeStamp }: PointerEvent): void => controls.up(CONTROL_PREFIX + pointerId, timeStamp);
  // A button that leaves the screen under a finger never hears it lift.
  useLayoutEffect(() => () => controls.upAll(performance.now(), (name) => name.startsWith(CONTROL_PREFIX)), [controls]);

  function down(action: Action, event: PointerEvent): void {
    event.preventDefault();
    controls.down(CONTROL_PREFIX + event.pointerId, action, event.timeStamp);
  }

  return (
    <div class="touch-buttons spread">
      {GROUPS.map((group) => (
        <div key={group[0]} class="row">
          {group
            .filter((action) => actions.includes(action))
            .map((action) => (
              <button
                key={action}
                type="button"
                class="centered"
                tabIndex={-1}
                aria-label={commands[action]}
                onPointerDown={(event) => down(action, event)}
                onPointerUp={up}
                onPointerLeave={up}
                onPointerCancel={up}
                onContextMenu={(event) => event.preventDefault()}
              >
                <Icon path={ICONS[action]} />
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

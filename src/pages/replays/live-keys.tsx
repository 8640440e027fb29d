import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keysOf, listen, type World } from '../../engine/world.ts';
import { commandsOf, isAction } from '../../input/bindings.ts';
import { stopAll } from '../../input/listen.ts';
import type { Frames } from '../../session/frames.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';

/** In game time. A tap by touch or by the bot takes none, and would never be seen. */
const LEAST_LIT_MS = 50;

/** The player's keys, each lit while it is down. */
export function LiveKeys({ frames, world }: { frames: Frames; world: World }): JSX.Element {
  const { commands } = shellText.value;
  const list = useRef<HTMLUListElement>(null);
  const actions = commandsOf(world.options.rules).filter(isAction);

  useLayoutEffect(() => {
    const { state } = world;
    const caps = [...(list.current as HTMLElement).children];
    const litUntilMs = actions.map(() => 0);
    return stopAll(
      listen(world, (event) => {
        if (event.type === 'pressed') litUntilMs[actions.indexOf(event.action)] = state.timeMs + LEAST_LIT_MS;
      }),
      frames.add(() => {
        for (let i = 0; i < caps.length; i++) {
          const isDown = keysOf(world).down[actions[i]] || state.timeMs < litUntilMs[i];
          caps[i].classList.toggle('down', isDown && state.phase === 'playing');
        }
      }),
    );
  }, [frames, world]);

  return (
    <ul ref={list} class="live-keys" aria-label={replaysText.value.keys}>
      {actions.map((action) => (
        <li key={action} class="centered" title={commands[action]}>
          <Icon path={ICONS[action]} />
          <span class="visually-hidden">{commands[action]}</span>
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../../engine/events.ts';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { type Route, shortestRoute } from '../../../engine/stats/finesse.ts';
import { listen, tallyOf, type World } from '../../../engine/world.ts';
import { bindingsOf } from '../../../input/bindings.ts';
import { drillsText } from '../../../text/drills.ts';
import { shellText } from '../../../text/shell.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { useHints } from '../../../ui/key-names.ts';
import type { ScreenProps } from '../well-panel.tsx';
import './finesse-alert.css';

/** The keys are shown in the well's upper half, unless the piece's place is above this row. */
const LOWEST_COVERED_ROW = 10;

type Fault = Extract<GameEvent, { type: 'faulted' }>;
type Press = Route[number];
type AlertProps = ScreenProps & { world: World };

const isDrop = ({ action }: Press): boolean => action === 'hardDrop' || action === 'softDrop';

function gestureOf(press: Press): string {
  const text = drillsText.value.fault;
  if (isDrop(press)) return text.flick;
  if (press.action === 'left' || press.action === 'right') return press.isHeld ? text.toWall : text.drag;
  return press.action === 'rotateCcw' ? text.tapLeft : text.touch;
}

/** Each press as the player would make it: their own key or pad button, a touch button, or a gesture. */
function Presses({ app, device, world, route }: AlertProps & { route: Route }): JSX.Element {
  const text = drillsText.value.fault;
  const settings = app.settings.value;
  const namesOf = useHints(bindingsOf(world.options.rules, settings), device === 'pad');
  const drop: Press = { action: world.rules.actions.includes('hardDrop') ? 'hardDrop' : 'softDrop' };

  function mannerOf(press: Press): string {
    if (device === 'touch' && !settings.touchButtons) return gestureOf(press);
    return isDrop(press) ? text.drop : press.isHeld ? text.hold : text.tap;
  }

  return (
    <ol>
      {[...route, drop].map((press, index) => {
        const [name] = device === 'touch' ? [] : namesOf(press.action);
        return (
          <li key={index} class={press.isHeld ? 'held' : undefined}>
            <span class="visually-hidden">{shellText.value.commands[press.action]} </span>
            <kbd>{name ?? <Icon path={ICONS[press.action]} />}</kbd> {mannerOf(press)}
          </li>
        );
      })}
    </ol>
  );
}

/** After a finesse fault, marks where the piece was going and shows the fewest presses, until a piece locks. */
export function FinesseAlert(props: AlertProps): JSX.Element | null {
  const { play, world } = props;
  const text = drillsText.value.fault;
  const [fault, setFault] = useState<Fault | null>(null);

  useLayoutEffect(() => {
    setFault(null);
    return listen(world, (event) => {
      if (event.type === 'faulted') setFault(event);
      else if (event.type === 'locked') setFault(null);
    });
  }, [world]);

  if (!fault || play.screens.current.value.step !== 'playing') return null;
  const { piece, presses, has180 } = fault;
  const route = shortestRoute(world.rules, piece, has180) ?? [];
  const cells = world.rules.shapes[piece.kind][piece.turn];

  return (
    // A new element for each fault, so that it flashes and is read out again.
    <div key={tallyOf(world).retries} class="finesse-alert">
      <svg viewBox={`${-piece.col} ${-piece.row} ${COLS} ${ROWS}`} aria-hidden="true">
        {cells.map(({ row, col }) => (
          <rect key={`${row} ${col}`} x={col + 0.08} y={row + 0.08} width="0.84" height="0.84" rx="0.16" />
        ))}
      </svg>
      <div class={piece.row < LOWEST_COVERED_ROW ? 'low' : undefined} role="alert">
        <p class="neon">{text.title}</p>
        <p class="dim">{text.presses(presses, route.length)}</p>
        <Presses {...props} route={route} />
      </div>
    </div>
  );
}

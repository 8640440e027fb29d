import type { JSX } from 'preact';
import { isInPlay } from '../../session/steps.ts';
import { versusText } from '../../text/versus.ts';
import { Hud } from '../../ui/hud.tsx';
import { useDevice } from '../../ui/keys-card.tsx';
import { PauseButton } from '../../ui/pause-button.tsx';
import { TouchButtons } from '../../ui/touch-buttons.tsx';
import { Attacks } from './attacks.tsx';
import { Board } from './board.tsx';
import { PauseScreen, ResultScreen } from './panels.tsx';
import type { ScreenProps } from './screen-props.ts';
import { shownOrder } from './series.ts';
import { SetUpScreen } from './set-up-screen.tsx';

/** Everything over the canvas. */
export function Screens({ app, versus }: Omit<ScreenProps, 'device'>): JSX.Element {
  const { screens, view, person } = versus;
  const screen = screens.current.value;
  const { step, match } = screen;
  const props = { app, versus, device: useDevice(app) };
  const order = match ? shownOrder(match.series) : [];

  return (
    <>
      {match && (
        <div class={`boards layer ${step}`}>
          <h1 class="visually-hidden">{versusText.value.title}</h1>
          {order.map((seat, board) => (
            <Board key={board} {...props} screen={screen} seat={seat} board={board} />
          ))}
          <Attacks view={view} round={match.round} order={order} />
        </div>
      )}
      <Hud view={view}>
        {isInPlay(step) && <PauseButton onPause={screens.pause} />}
        {match && isInPlay(step) && app.settings.value.touchButtons && (
          <TouchButtons controls={person.controls} actions={match.round.worlds[0].rules.actions} />
        )}
        {step === 'ready' && <SetUpScreen {...props} />}
        {step === 'paused' && <PauseScreen {...props} match={match} />}
        {step === 'over' && <ResultScreen {...props} match={match} />}
      </Hud>
    </>
  );
}

import type { JSX } from 'preact';
import { isInPlay } from '../../session/steps.ts';
import { versusText } from '../../text/versus.ts';
import { Hud } from '../../ui/hud.tsx';
import { useDevice } from '../../ui/keys-card.tsx';
import { Boards } from '../../ui/match/boards.tsx';
import { PauseButton } from '../../ui/pause-button.tsx';
import { TouchButtons } from '../../ui/touch-buttons.tsx';
import { arePeopleOut } from './match-screens.ts';
import { GoOnButton, PauseScreen, ResultScreen } from './panels.tsx';
import type { ScreenProps } from './screen-props.ts';
import { SetUpScreen } from './set-up-screen.tsx';

/** Everything over the canvas. */
export function Screens({ app, versus }: Omit<ScreenProps, 'device'>): JSX.Element {
  const { screens, view, person } = versus;
  const screen = screens.current.value;
  const { step, match } = screen;
  const props = { app, versus, device: useDevice(app) };
  const lineup = versus.lineup.value;

  return (
    <>
      {match && <h1 class="visually-hidden">{versusText.value.title}</h1>}
      {match && lineup && (
        <Boards
          frames={app.frames}
          view={view}
          lineup={lineup}
          count={step === 'countdown' ? screen.count : undefined}
          wayOn={() => step === 'playing' && arePeopleOut(match) && <GoOnButton {...props} series={match.series} />}
        />
      )}
      <Hud view={view}>
        {isInPlay(step) && <PauseButton onPause={screens.pause} />}
        {match && isInPlay(step) && app.settings.value.touchButtons && (
          <TouchButtons controls={person.controls} actions={match.round.worlds[0].rules.actions} />
        )}
        {step === 'ready' && <SetUpScreen {...props} />}
        {step === 'paused' && lineup && <PauseScreen {...props} lineup={lineup} match={match} />}
        {step === 'over' && lineup && <ResultScreen {...props} lineup={lineup} match={match} />}
      </Hud>
    </>
  );
}

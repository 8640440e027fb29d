import type { JSX } from 'preact';
import { isInPlay } from '../../session/steps.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { formatResult } from '../../ui/game-text.ts';
import { Hud } from '../../ui/hud.tsx';
import { useDevice } from '../../ui/keys-card.tsx';
import { PauseButton } from '../../ui/pause-button.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import { TouchButtons } from '../../ui/touch-buttons.tsx';
import type { App } from '../app.ts';
import { raceToOffer } from '../pending-games.ts';
import { useLazy } from '../use-lazy.ts';
import { DrillsButton } from './drills/button.tsx';
import { PauseScreen } from './pause-screen.tsx';
import type { Play } from './play.ts';
import { PracticeButton } from './practice/button.tsx';
import { ReadyScreen } from './ready-screen.tsx';
import { ResultsScreen } from './results-screen.tsx';

/** Everything over the canvas. */
export function Screens({ app, play }: { app: App; play: Play }): JSX.Element {
  const screen = play.screens.current.value;
  const { touchButtons, overlay } = app.settings.value;
  const props = { app, play, device: useDevice(app) };
  const meter = useLazy(overlay, () => import('./overlay.tsx'));
  const finesse = useLazy(Boolean(screen.game?.world.mode.retriesFaults), () => import('./drills/finesse-alert.tsx'));
  const practice = play.practice.value;
  const { step, game } = screen;
  const sharing = useLazy(step === 'over', () => import('./share-button.tsx'));
  const offer = useLazy(raceToOffer.value !== null, () => import('./race/dialog.tsx'));
  const hasRival = Boolean(game?.race || (game?.toBeat && !game.isAssisted));
  const race = useLazy(hasRival, () => import('./race/views.tsx'));

  return (
    <Hud view={play.view}>
      {game && (
        <div class={`in-game layer ${step}`}>
          <h1 class="visually-hidden">JF/So</h1>
          <Scoreboard
            frames={app.frames}
            world={game.world}
            stats={game.stats}
            best={game.toBeat && formatResult(game.world.options.mode, game.toBeat)}
          />
          <CallOuts world={game.world} />
          {race && <race.RaceHud {...props} game={game} />}
        </div>
      )}
      {screen.step === 'countdown' && (
        <p class="count neon" role="status">
          {screen.count}
        </p>
      )}
      {isInPlay(step) && <PauseButton onPause={play.screens.pause} />}
      {game && isInPlay(step) && touchButtons && (
        <TouchButtons controls={play.person.controls} actions={game.world.rules.actions} />
      )}
      {step === 'ready' && (
        <ReadyScreen {...props}>
          <div class="row fill">
            {play.autosave.state.value === 'offering' && (
              <button type="button" class="button" onClick={play.autosave.acceptOffer}>
                {playText.value.resume}
              </button>
            )}
            <a class="button" href="#/versus">
              {shellText.value.pages.versus}
            </a>
            <DrillsButton {...props} />
            <PracticeButton {...props} />
          </div>
        </ReadyScreen>
      )}
      {step === 'paused' && !practice && (
        <PauseScreen {...props} game={game}>
          <PracticeButton {...props} />
        </PauseScreen>
      )}
      {step === 'over' && !practice && (
        <ResultsScreen {...props} game={game} splits={race && <race.RaceResults {...props} game={game} />}>
          <a class="button" href={`#/replays/${play.autosave.gameId()}`}>
            {playText.value.watch}
          </a>
          {sharing && <sharing.ShareButton game={game} />}
          <PracticeButton {...props} />
        </ResultsScreen>
      )}
      {game && finesse && <finesse.FinesseAlert {...props} world={game.world} />}
      {practice?.hintOutline}
      {game && !isInPlay(step) && practice?.editor}
      {offer && <offer.RaceDialog {...props} />}
      {meter && <meter.Overlay app={app} play={play} />}
    </Hud>
  );
}

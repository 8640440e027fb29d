import type { JSX } from 'preact';
import { shellText } from '../../text/shell.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { formatResult } from '../../ui/game-text.ts';
import { Hud } from '../../ui/hud.tsx';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import type { App } from '../app.ts';
import { useLazy } from '../use-lazy.ts';
import { ResumeButton, WatchLink } from './autosave/buttons.tsx';
import { useDevice } from './keys-card.tsx';
import { PauseScreen } from './pause-screen.tsx';
import type { Table } from './play-session.ts';
import { PracticeButton } from './practice/button.tsx';
import { ReadyScreen } from './ready-screen.tsx';
import { ResultsScreen } from './results-screen.tsx';
import { TouchButtons } from './touch-buttons.tsx';

/** Everything over the canvas. */
export function Screens({ app, table }: { app: App; table: Table }): JSX.Element {
  const scene = table.flow.scene.value;
  const { touchButtons, overlay } = app.settings.value;
  const props = { app, table, device: useDevice(app) };
  const meter = useLazy(overlay, () => import('./overlay.tsx'));
  const practice = table.practice.value;
  const { step, round } = scene;
  const isInGame = step === 'playing' || step === 'countdown';
  const pauseLabel = shellText.value.commands.pause;

  function pause(event: Event): void {
    event.preventDefault();
    table.flow.pause(event.timeStamp);
  }

  return (
    <Hud view={table.view}>
      {round && (
        <div class={`in-game ${step}`}>
          <h1 class="visually-hidden">JF/So</h1>
          <Scoreboard
            frames={app.frames}
            world={round.world}
            stats={round.stats}
            best={round.toBeat && formatResult(round.world.options.mode, round.toBeat)}
          />
          <CallOuts world={round.world} />
        </div>
      )}
      {scene.step === 'countdown' && (
        <p class="count neon" role="status">
          {scene.count}
        </p>
      )}
      {isInGame && (
        <button
          type="button"
          class="icon-button pause"
          aria-label={pauseLabel}
          onClick={pause}
          // A tap makes no click while another finger is down, or just after a flick.
          onTouchEnd={pause}
        >
          <Icon path={ICONS.pause} />
        </button>
      )}
      {isInGame && touchButtons && (
        <TouchButtons controls={table.player.controls} actions={round.world.rules.actions} />
      )}
      {step === 'ready' && (
        <ReadyScreen {...props}>
          <div class="row">
            <ResumeButton keeping={table.keeping} />
            <PracticeButton {...props} />
          </div>
        </ReadyScreen>
      )}
      {step === 'paused' && !practice && (
        <PauseScreen {...props} round={round}>
          <PracticeButton {...props} />
        </PauseScreen>
      )}
      {step === 'over' && !practice && (
        <ResultsScreen {...props} round={round}>
          <WatchLink keeping={table.keeping} />
          <PracticeButton {...props} />
        </ResultsScreen>
      )}
      {practice?.easel}
      {meter && <meter.Overlay app={app} table={table} />}
    </Hud>
  );
}

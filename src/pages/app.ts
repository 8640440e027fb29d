import type { JSX } from 'preact';
import { startSound } from '../audio/sound.ts';
import type { MatchSnapshot } from '../engine/match/snapshot.ts';
import type { World } from '../engine/world.ts';
import { startGamepads } from '../input/gamepads.ts';
import { createStage } from '../render/stage.ts';
import { startFrames } from '../session/frames.ts';
import type { Interruption, Services } from '../session/services.ts';
import { setUpFirstVisit } from '../storage/first-visit.ts';
import { CHOSEN_LOOK_FORMAT, type Look } from '../storage/looks/look.ts';
import { RECORDS_FORMAT, type Records } from '../storage/records.ts';
import type { Saved } from '../storage/saved.ts';
import { openShared } from '../storage/saved.ts';
import type { Settings } from '../storage/settings.ts';
import { startMenuNavigation } from '../ui/menu-navigation.ts';
import { createInterruptions } from './interruptions.ts';

export type ScreenName = 'ready' | 'playing' | 'paused' | 'over';

/** What a page is given. It lasts as long as the tab. */
export interface App extends Services {
  readonly records: Saved<Records>;
  /** The look of the game and of the replay viewer. */
  readonly look: Saved<Look>;
  /** Stops the game on screen, if it can be stopped. */
  interrupt(cause: Interruption): void;
  /** The page in view sets this, for `window.jfso.snapshot()`. */
  onScreen: (() => { world: World; screen: ScreenName } | null) | null;
  /** The same, for `window.jfso.match()`. */
  matchOnScreen: (() => MatchSnapshot) | null;
}

export interface PageProps {
  app: App;
  /** What follows the page's name in the hash: `/abc?d` for `#/replays/abc?d`. */
  rest: string;
}

export type Page = (props: PageProps) => JSX.Element;

/** Null where there is no WebGL2. */
export function createApp(settings: Saved<Settings>): App | null {
  setUpFirstVisit(settings);
  const stage = createStage({ desynchronized: settings.value.desynchronized });
  if (!stage) return null;
  const sound = startSound(
    () => (settings.value.muted ? 0 : settings.value.volume / 100),
    () => settings.value.muted || !(settings.value.volume || settings.value.musicVolume),
  );
  stage.soundOutput = sound.output;
  const gamepads = startGamepads(sound.wake);
  const interruptions = createInterruptions(stage.canvas, gamepads, () => app.onScreen?.()?.screen);
  const frames = startFrames(interruptions.reportError);
  frames.add(gamepads.poll);
  startMenuNavigation(gamepads);
  const app: App = {
    stage,
    frames,
    gamepads,
    settings,
    records: openShared(RECORDS_FORMAT),
    look: openShared(CHOSEN_LOOK_FORMAT),
    sound,
    onInterruption: interruptions.listen,
    interrupt: interruptions.interrupt,
    onScreen: null,
    matchOnScreen: null,
  };
  return app;
}

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { World } from '../../engine/world.ts';
import { stopAll } from '../../input/listen.ts';
import { createAutoQuality } from '../../session/auto-quality.ts';
import { type GameView, startGameView } from '../../session/game-view.ts';
import { playMusicWhile } from '../../session/music.ts';
import { randomSeed } from '../../session/random-seed.ts';
import type { Services } from '../../session/services.ts';
import { isInPlay } from '../../session/steps.ts';
import { createDemo } from './demo.ts';
import { layOutMatch } from './layout.ts';
import type { Lineup } from './lineup.ts';
import { startMatchSounds } from './sounds.ts';

export interface MatchView {
  readonly view: GameView;
  /** The first well on screen. */
  firstWorld(): World;
  /** `gameTimeMs` is the round's time with its fraction, or gives each board's own. */
  draw(nowMs: number, gameTimeMs?: Parameters<GameView['draw']>[1]): void;
  stop(): void;
}

/** The wells, sounds and music of a round. While there is none, two bots play. `demoPeople` is how they are laid out. */
export function startMatchView(
  services: Services,
  host: HTMLElement,
  lineup: ReadonlySignal<Lineup | null>,
  demoPeople: () => number,
): MatchView {
  const { settings, sound } = services;
  const round = computed(() => lineup.value?.round);
  const demo = signal(createDemo(randomSeed()));
  const qualityAt = createAutoQuality(settings);
  const seating = { players: 2, people: 1, hasButtons: false };
  const view = startGameView(services, host, { layOut: (size) => layOutMatch(size, seating) });
  let sounds: ReturnType<typeof startMatchSounds> | null = null;

  function show(): void {
    const shown = lineup.value;
    seating.players = shown?.order.length ?? 2;
    seating.people = shown?.people ?? demoPeople();
    seating.hasButtons = settings.value.touchButtons && Boolean(shown?.people);
    if (!shown) {
      view.show(demo.value.round.worlds, { previews: false });
      return;
    }
    const worlds = shown.order.map((seat) => shown.round.worlds[seat]);
    view.show(worlds, { paused: !isInPlay(shown.step), covered: shown.step === 'paused' });
  }

  function playSounds(): (() => void) | undefined {
    const shown = round.value && lineup.peek();
    sounds = shown ? startMatchSounds(sound, shown.round, shown.order.slice(0, shown.people)) : null;
    return sounds?.stop;
  }

  /** A spectator's music follows every board. */
  function heardWorlds(): World[] {
    const shown = lineup.value;
    return shown?.order.slice(0, shown.people || undefined).map((seat) => shown.round.worlds[seat]) ?? [];
  }

  const stopMusic = playMusicWhile(services, () => isInPlay(lineup.value?.step ?? 'ready'), heardWorlds);
  return {
    view,
    firstWorld: () => lineup.value?.round.worlds[lineup.value.order[0]] ?? demo.value.round.worlds[0],
    draw(nowMs, gameTimeMs) {
      const shown = lineup.value;
      sounds?.update();
      const quality = qualityAt(nowMs, shown?.step ?? 'ready');
      if (!quality) return;
      view.quality = quality;
      if (!shown && !view.isCalm()) demo.value.session.frame(nowMs);
      if (!shown && demo.value.round.state.isFinal) demo.value = createDemo(randomSeed());
      view.draw(nowMs, shown ? gameTimeMs : demo.value.session.timeMs);
    },
    stop: stopAll(stopMusic, effect(playSounds), effect(show), view.stop),
  };
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PageProps } from '../app/app.ts';
import { createBot } from '../bot/bot.ts';
import { startWorld } from '../engine/start.ts';
import { stopAll } from '../input/listen.ts';
import { createGameClock, tick } from '../session/game-clock.ts';
import { startGameView } from '../session/game-view.ts';

export function PlayPage({ app }: PageProps): JSX.Element {
  const host = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const view = startGameView(app, host.current as HTMLElement);
    const world = startWorld({ rules: 'modern' });
    const bot = createBot(world);
    const clock = createGameClock(0, 0);
    view.show(world);
    app.onScreen = () => ({ world, screen: 'ready' });
    return stopAll(
      view.stop,
      app.frames.add((nowMs) => {
        bot.playTo(tick(clock, nowMs));
        view.draw(nowMs, clock.timeMs);
      }),
    );
  }, [app]);
  return <main ref={host} style="height: 100%" />;
}

import './view/bench.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PageBar } from '../../ui/page-bar.tsx';
import type { PageProps } from '../app.ts';
import { runForDriver } from './driver.ts';
import { RunPanel } from './view/run-panel.tsx';
import { Wall } from './view/wall.tsx';

export function BenchPage({ app, rest }: PageProps): JSX.Element {
  const showsWall = /^\/wall\/?$/i.test(rest);
  useLayoutEffect(() => {
    if (window.jfsoDriver) runForDriver(window.jfsoDriver);
  }, []);
  return (
    <div class="page">
      <PageBar current="bench" settings={app.settings} />
      {!window.jfsoDriver && !showsWall && <RunPanel look={app.look} />}
      {showsWall && <Wall services={app} />}
    </div>
  );
}

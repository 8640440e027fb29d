import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PageProps } from '../app/app.ts';
import { PageBar } from '../ui/page-bar.tsx';
import { obey } from './driver.ts';

export function BenchPage({ app }: PageProps): JSX.Element {
  useEffect(() => void (window.jfsoDriver && obey(window.jfsoDriver)), []);
  return (
    <div class="page">
      <PageBar current="bench" settings={app.settings} />
    </div>
  );
}

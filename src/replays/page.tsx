import type { JSX } from 'preact';
import type { PageProps } from '../app/app.ts';
import { PageBar } from '../ui/page-bar.tsx';

export function ReplaysPage({ app }: PageProps): JSX.Element {
  return (
    <div class="page">
      <PageBar current="replays" settings={app.settings} />
    </div>
  );
}

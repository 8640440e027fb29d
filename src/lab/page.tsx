import type { JSX } from 'preact';
import type { PageProps } from '../app/app.ts';
import { PageBar } from '../ui/page-bar.tsx';

export function LabPage({ app }: PageProps): JSX.Element {
  return (
    <div class="page">
      <PageBar current="lab" settings={app.settings} />
    </div>
  );
}

import type { JSX } from 'preact';
import { shellText } from '../text/shell.ts';

export function NoWebGl(): JSX.Element {
  return (
    <main class="message centered">
      <h1 class="neon">JF/So</h1>
      <p role="alert">{shellText.value.noWebGl}</p>
    </main>
  );
}

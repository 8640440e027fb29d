import type { JSX } from 'preact';
import { useText } from '../ui/language.ts';

const TEXT = {
  en: 'JF/So needs WebGL2, which this browser does not offer. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.',
  fr: 'JF/So a besoin de WebGL2, que ce navigateur ne propose pas. Activez l’accélération matérielle, ou essayez un Chrome, Firefox ou Safari récent.',
};

export function NoWebGl(): JSX.Element {
  return (
    <main class="message">
      <h1 class="neon">JF/So</h1>
      <p role="alert">{useText(TEXT)}</p>
    </main>
  );
}

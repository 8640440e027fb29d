import { MAX_SOURCE_CHARS } from '../../shader/plain-glsl.ts';
import type { Translated } from '../../ui/language.ts';

const REASONS = {
  tooLarge: {
    en: `It is too large: a shader may have ${MAX_SOURCE_CHARS.toLocaleString('en')} characters at most.`,
    fr: `C’est trop grand\u00a0: un shader compte au plus ${MAX_SOURCE_CHARS.toLocaleString('fr')} caractères.`,
  },
  notShader: {
    en: 'It is not a shader for this lab: it has neither shade(Block) nor mainImage.',
    fr: 'Ce n’est pas un shader pour ce labo\u00a0: il n’a ni shade(Block) ni mainImage.',
  },
  binary: {
    en: 'It is not text: it holds null bytes.',
    fr: 'Ce n’est pas du texte\u00a0: il contient des octets nuls.',
  },
  damaged: {
    en: 'It is damaged or truncated. Check that all of it was copied.',
    fr: 'Il est abîmé ou tronqué. Vérifiez qu’il a été copié en entier.',
  },
  newer: { en: 'It comes from a newer JF/So.', fr: 'Il vient d’un JF/So plus récent.' },
};

/** Why a file, a link or a paste was turned down. */
export class Refusal extends Error {
  readonly text: Translated<string>;

  constructor(reason: keyof typeof REASONS) {
    super(REASONS[reason].en);
    this.text = REASONS[reason];
  }
}

/** `what` was not opened, and why. */
export function textOfRefusal(what: Translated<string>, error: unknown): Translated<string> {
  const why = error instanceof Refusal ? error.text : { en: String(error), fr: String(error) };
  return { en: `${what.en} was not opened. ${why.en}`, fr: `${what.fr} n’a pas été ouvert. ${why.fr}` };
}

import { practiceText } from '../../../text/practice.ts';
import { notify } from '../../../ui/notices.tsx';

/** Why a position cannot be set up. */
export type Refusal = 'full-row' | 'no-room';

/** Tells the user of a refusal, if there was one. Returns whether the set-up was made. */
export function isAccepted(refusal: Refusal | null): boolean {
  if (refusal) notify({ text: () => practiceText.value.refusals[refusal], brief: true });
  return !refusal;
}

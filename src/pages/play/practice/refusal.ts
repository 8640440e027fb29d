import { practiceText } from '../../../text/practice.ts';
import { notify } from '../../../ui/notices.tsx';
import type { Refusal } from './practice.ts';

/** Tells the user of a refusal, if there was one. Returns whether the set-up was made. */
export function isAccepted(refusal: Refusal | null): boolean {
  if (refusal) notify({ text: () => practiceText.value.refusals[refusal], brief: true });
  return !refusal;
}

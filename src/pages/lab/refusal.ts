import { ImportRefusal } from '../../shader/import/imported.ts';
import { labText } from '../../text/lab.ts';
import { textOfImportRefusal } from '../../ui/import-text.ts';

type Reason = keyof typeof labText.value.refusals;

/** Why a file, a link or a paste was turned down. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(labText.value.refusals[reason]);
    this.reason = reason;
  }
}

/** `what` was not opened, and why. */
export function textOfRefusal(what: string, error: unknown): string {
  const { notOpened, refusals } = labText.value;
  if (error instanceof ImportRefusal) return notOpened(what, textOfImportRefusal(error));
  return notOpened(what, error instanceof Refusal ? refusals[error.reason] : String(error));
}

import { boardOf, mirrored, readTarget, stagesIn, type Target, type TargetFault } from '../../../../bot/target.ts';
import { type FumenFault, readFumen } from '../fumen.ts';
import { type DrillChoice, recordNameOf } from './drill-choice.ts';
import { openerTarget } from './openers.ts';

type OpenerChoice = Exclude<DrillChoice, { type: 'clears' }>;

export interface ChosenTarget {
  target: Target;
  recordName: string;
  /** How many of a fumen's pages it takes. */
  pages: number;
}

/** The same for any fumen that asks for the same stack. */
function hashOf(target: Target): string {
  const text = `${stagesIn(target)} ${boardOf(target)}`;
  return ([...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 0) >>> 0).toString(36);
}

function readChoice(choice: OpenerChoice): ChosenTarget | FumenFault | TargetFault {
  if (choice.type === 'openers')
    return { target: openerTarget(choice.name), recordName: recordNameOf(choice), pages: 1 };
  const fumen = readFumen(choice.code);
  if (typeof fumen === 'string') return fumen;
  const pages = choice.page < fumen.pageCount ? fumen.pagesFrom(choice.page) : 'damaged';
  const read = typeof pages === 'string' ? pages : readTarget(pages);
  return typeof read === 'string' ? read : { ...read, recordName: `fumen/${hashOf(read.target)}` };
}

/** What an opener or a fumen asks to be built, or why it cannot be. */
export function targetOf(choice: OpenerChoice): ChosenTarget | FumenFault | TargetFault {
  const read = readChoice(choice);
  return choice.isMirrored && typeof read !== 'string' ? { ...read, target: mirrored(read.target) } : read;
}

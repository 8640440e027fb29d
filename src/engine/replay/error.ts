export type ReplayFault = 'not-replay' | 'truncated' | 'damaged' | 'newer' | 'too-large';

/** What the message says beyond the fault, for a page to put in its own language. */
export interface ReplayDetail {
  /** The field that is missing or wrong. */
  field?: string;
  limit?: { most: number; unit: 'hours' | 'characters' | 'megabytes' };
  /** Its place in a backup, from 1. */
  game?: number;
}

export class ReplayError extends Error {
  readonly fault: ReplayFault;
  readonly detail: ReplayDetail;

  constructor(fault: ReplayFault, message: string, detail: ReplayDetail = {}) {
    super(message);
    this.name = 'ReplayError';
    this.fault = fault;
    this.detail = detail;
  }
}

export function damagedLog(problem: string): ReplayError {
  return new ReplayError('damaged', `The replay is damaged: ${problem}.`, { field: 'log' });
}

export type ReplayFault = 'not-replay' | 'truncated' | 'damaged' | 'newer' | 'too-large';

export class ReplayError extends Error {
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, message: string) {
    super(message);
    this.name = 'ReplayError';
    this.fault = fault;
  }
}

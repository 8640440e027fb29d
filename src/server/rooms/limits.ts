/** For one process. `jfso host --limit NAME=N` changes one. */
export const DEFAULT_LIMITS = {
  rooms: 500,
  connections: 2000,
  'connections-per-address': 64,
  /** An address may save up as many joins as it may have connections. */
  'joins-per-second': 5,
  bots: 32,
  /** With no request and no round. */
  'idle-seconds': 1800,
  /** How long rounds may go on after SIGTERM. */
  'stop-seconds': 300,
};

export type Limits = typeof DEFAULT_LIMITS;

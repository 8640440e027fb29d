import { Kind, type Offset } from '../pieces.ts';
import type { KickTable } from './rule-set.ts';

const STATES = '0R2L';

/** Turns, such as `0R` for 0 to R, and their kicks as `x,y` with y up. */
type KickText = Record<string, string>;
/** Indexed by `from * 4 + to`. Every list starts with no shift at all. */
type Kicks = readonly (readonly Offset[])[];

const JLSTZ: KickText = {
  '0R 2R': '-1,0 -1,1 0,-2 -1,-2',
  'R0 R2': '1,0 1,-1 0,2 1,2',
  '0L 2L': '1,0 1,1 0,-2 1,-2',
  'L0 L2': '-1,0 -1,-1 0,2 -1,2',
  '02': '0,1 1,1 -1,1 1,0 -1,0',
  '20': '0,-1 -1,-1 1,-1 -1,0 1,0',
  RL: '1,0 1,2 1,1 0,2 0,1',
  LR: '-1,0 -1,2 -1,1 0,2 0,1',
};

const I_HALF_TURNS: KickText = { '02': '0,1', '20': '0,-1', RL: '1,0', LR: '-1,0' };

const I_SRS: KickText = {
  '0R L2': '-2,0 1,0 -2,-1 1,2',
  'R0 2L': '2,0 -1,0 2,1 -1,-2',
  'R2 0L': '-1,0 2,0 -1,2 2,-1',
  '2R L0': '1,0 -2,0 1,-2 -2,1',
  ...I_HALF_TURNS,
};

const I_SRS_PLUS: KickText = {
  '0R': '1,0 -2,0 -2,-1 1,2',
  R0: '-1,0 2,0 -1,-2 2,1',
  R2: '-1,0 2,0 -1,2 2,-1',
  '2R': '-2,0 1,0 -2,1 1,-2',
  '2L': '2,0 -1,0 2,1 -1,-2',
  L2: '1,0 -2,0 1,2 -2,-1',
  L0: '1,0 -2,0 1,-2 -2,1',
  '0L': '-1,0 2,0 2,-1 -1,2',
  ...I_HALF_TURNS,
};

function parseKicks(text: KickText): Kicks {
  const kicks: Offset[][] = Array.from({ length: 16 }, () => []);
  for (const [turns, list] of Object.entries(text)) {
    const shifts = `0,0 ${list}`.split(' ').map((pair): Offset => {
      const [right, up] = pair.split(',').map(Number);
      return { row: -up | 0, col: right };
    });
    for (const [from, to] of turns.split(' ')) kicks[STATES.indexOf(from) * 4 + STATES.indexOf(to)] = shifts;
  }
  return kicks;
}

const OTHER_KICKS = parseKicks(JLSTZ);
const I_KICKS: Record<KickTable, Kicks> = { srs: parseKicks(I_SRS), 'srs+': parseKicks(I_SRS_PLUS) };

/** An O has the same cells in every state, so it always takes the first entry. */
export function srsKicks(kind: number, from: number, to: number, table: KickTable): readonly Offset[] {
  return (kind === Kind.I ? I_KICKS[table] : OTHER_KICKS)[from * 4 + to];
}

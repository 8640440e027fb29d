import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import { FULL_STYLE } from '../bot/decide.ts';
import { COLUMN_BITS } from '../bot/lookahead/columns.ts';
import { FROM_ENTRY } from '../bot/lookahead/moves.ts';
import type { Position } from '../bot/lookahead/position.ts';
import { positionAfter, search } from '../bot/lookahead/search.ts';
import { COLS, KIND_LETTERS } from '../engine/pieces.ts';
import {
  type Message,
  PieceLetter,
  ProtocolMove,
  protocolMoveOf,
  readMessage,
  Start,
  targetOf,
} from './bot-protocol.ts';
import { wholeNumber } from './whole-number.ts';

const HELP = `Usage: jfso bot [--think MS]

Runs the bot as a bot-protocol program: one JSON message a line, on stdin and stdout.
It plays for the attack of versus, with SRS and no half turns.

  --think MS   Time for each suggestion (default 100)`;

const SUGGESTIONS = 8;
const kindOf = (letter: string): number => KIND_LETTERS.indexOf(letter);

function startingPosition({ board, queue, hold, combo, back_to_back }: Start): Position {
  const columnOf = (col: number): number =>
    board.reduceRight((bits, row) => (bits << 1) | Number(row[col] !== null), 0);
  return {
    rules: 'versus',
    kicks: 'srs',
    hasHalfTurns: false,
    isHeavy: false,
    columns: Int32Array.from({ length: COLS }, (_, col) => columnOf(col) & COLUMN_BITS),
    greyRows: board.filter((row) => row.includes('G')).length,
    queue: queue.map(kindOf),
    start: FROM_ENTRY,
    held: hold === null ? null : kindOf(hold),
    canHold: true,
    chain: Number(back_to_back),
    combo,
    incoming: 0,
  };
}

function send(message: Message): void {
  console.log(JSON.stringify(message));
}

/** The position after a message, or null while it has none. Throws for a message that it cannot follow. */
function respond(position: Position | null, message: Message, ms: number): Position | null {
  const { type } = message;
  if (type === 'start') return startingPosition(v.parse(Start, message));
  if (type === 'stop') return null;
  if (type === 'rules') send({ type: 'ready' });
  else if (type === 'suggest') {
    const choices = position?.queue.length
      ? search(position, FULL_STYLE, { nodes: Infinity, ms }, () => performance.now())
      : [];
    send({ type: 'suggestion', moves: choices.slice(0, SUGGESTIONS).map(protocolMoveOf) });
  } else if (type === 'new_piece') position?.queue.push(kindOf(v.parse(PieceLetter, message.piece)));
  else if (type === 'play' && position) return positionAfter(position, targetOf(v.parse(ProtocolMove, message.move)));
  return position;
}

export async function run(args: string[]): Promise<number> {
  const options = { think: { type: 'string', default: '100' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values } = parseArgs({ args, options });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const ms = wholeNumber('think', values.think, 60_000);
  let position: Position | null = null;
  send({ type: 'info', name: 'JF/So', version: manifest.version, author: 'JF/So', features: [] });
  for await (const line of createInterface({ input: process.stdin })) {
    const message = readMessage(line);
    if (message?.type === 'quit') break;
    try {
      if (message) position = respond(position, message, ms);
      else if (line.trim() !== '') console.error('jfso: ignored a line that is no JSON message');
    } catch (error) {
      const path = v.isValiError(error) && v.getDotPath(error.issues[0]);
      console.error(`jfso: bad "${message?.type}"${path ? ` at ${path}` : ''}: ${(error as Error).message}`);
      position = null;
    }
  }
  process.stdin.destroy();
  return 0;
}

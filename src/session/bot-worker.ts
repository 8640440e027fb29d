import { decide, type Question } from '../bot/decide.ts';
import { type PlayedMove, rateMove } from '../bot/rate-move.ts';

addEventListener('message', ({ data }: MessageEvent<Question | (PlayedMove | null)[]>) =>
  postMessage(Array.isArray(data) ? data.map((move) => move && rateMove(move)) : decide(data, () => performance.now())),
);

import { decide, type Question } from '../bot/decide.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(decide(data, () => performance.now())));

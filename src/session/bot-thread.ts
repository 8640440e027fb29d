import type { Question } from '../bot/decide.ts';
import type { Choice } from '../bot/lookahead/search.ts';
import type { PlayedMove, Rating } from '../bot/rate-move.ts';

/** The bot's search, off the page's thread. */
export interface BotThread {
  /** Only the latest question is answered. It is put to the worker once that has finished the one before. */
  ask(question: Question, answer: (choice: Choice | null) => void): void;
  /** As `ask`, for the ratings of moves that were played. */
  rate(moves: (PlayedMove | null)[], answer: (ratings: (Rating | null)[]) => void): void;
  stop(): void;
}

interface Asked {
  question: unknown;
  answer(data: unknown): void;
}

/** `onError` hears of a worker that could not load, or that threw. No answer comes then. */
export function startBotThread(onError: (error: Error) => void): BotThread {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  let latest: Asked | null = null;
  let sent: Asked | null = null;

  function send(): void {
    if (sent || !latest) return;
    sent = latest;
    worker.postMessage(sent.question);
  }

  worker.onmessage = ({ data }: MessageEvent) => {
    const answered = sent === latest ? latest : null;
    sent = null;
    if (answered) latest = null;
    answered?.answer(data);
    send();
  };
  worker.onerror = ({ message }) => onError(new Error(message || "The bot's worker could not be loaded"));

  function ask<Answer>(question: unknown, answer: (data: Answer) => void): void {
    latest = { question, answer };
    send();
  }

  return {
    ask,
    rate: ask,
    stop() {
      latest = null;
      worker.terminate();
    },
  };
}

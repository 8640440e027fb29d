import type { Question } from '../bot/decide.ts';
import type { Choice } from '../bot/lookahead/search.ts';

/** The bot's search, off the page's thread. */
export interface BotThread {
  /** Only the latest question is answered. It is put to the worker once that has finished the one before. */
  ask(question: Question, answer: (choice: Choice | null) => void): void;
  stop(): void;
}

interface Asked {
  question: Question;
  answer(choice: Choice | null): void;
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

  worker.onmessage = ({ data }: MessageEvent<Choice | null>) => {
    const answered = sent === latest ? latest : null;
    sent = null;
    if (answered) latest = null;
    answered?.answer(data);
    send();
  };
  worker.onerror = ({ message }) => onError(new Error(message || "The bot's worker could not be loaded"));

  return {
    ask(question, answer) {
      latest = { question, answer };
      send();
    },
    stop() {
      latest = null;
      worker.terminate();
    },
  };
}

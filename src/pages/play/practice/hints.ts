import type { Signal } from '@preact/signals';
import { hintOf, hintQuestion } from '../../../bot/hint.ts';
import type { PlacedPiece } from '../../../engine/pieces.ts';
import type { World } from '../../../engine/world.ts';
import { type BotThread, startBotThread } from '../../../session/bot-thread.ts';
import { practiceText } from '../../../text/practice.ts';
import { notify } from '../../../ui/notices.tsx';

export interface Hints {
  ask(world: World): void;
  /** Also drops an answer that is still to come. */
  clear(): void;
  stop(): void;
}

/** Writes the bot's suggestions to `hint`. Its worker starts at the first question. */
export function createHints(hint: Signal<PlacedPiece | null>): Hints {
  let thread: BotThread | null = null;
  let isWanted = false;

  function clear(): void {
    isWanted = false;
    hint.value = null;
  }

  function stop(): void {
    clear();
    thread?.stop();
    thread = null;
  }

  function fail(): void {
    stop();
    notify({ text: () => practiceText.value.hintFailed, brief: true });
  }

  function ask(world: World): void {
    const question = hintQuestion(world);
    if (!question) return;
    isWanted = true;
    thread ??= startBotThread(fail);
    thread.ask(question, (choice) => {
      if (isWanted) hint.value = hintOf(world, choice);
    });
  }

  return { ask, clear, stop };
}

import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { MAX_QUEUE_PIECES } from '../../../engine/options.ts';
import { KIND_LETTERS, PIECE_KINDS } from '../../../engine/pieces.ts';
import { randomSeed } from '../../../session/random-seed.ts';
import { practiceText } from '../../../text/practice.ts';
import { shellText } from '../../../text/shell.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Icon } from '../../../ui/icon.tsx';
import { drawPattern, readPattern } from './pattern.ts';
import { positionOf } from './position.ts';
import type { PracticeProps } from './practice.ts';
import { Swatch } from './swatch.tsx';

const LETTERS = [...KIND_LETTERS.slice(0, PIECE_KINDS)];
const BACKSPACE = 'M9 6h11v12H9l-5-6zM12 10l4 4M16 10l-4 4';

export function QueueDialog({ app, practice, onClose }: PracticeProps & { onClose(): void }): JSX.Element {
  const text = practiceText.value;
  const names = shellText.value;
  const { world } = practice.state.value;
  const before = useMemo(() => practice.pattern() || positionOf(world).queue, [practice, world]);
  const [typed, setTyped] = useState(before);
  const [held, setHeld] = useState(() => positionOf(world).held);
  const [problem, setProblem] = useState('');
  const input = useRef<HTMLInputElement>(null);

  function apply(event: Event): void {
    event.preventDefault();
    const read = readPattern(typed);
    if ('fault' in read) {
      setProblem(
        `${text.patternPlace(read.place)}${text.patternFaults[read.fault](read.found, formatNumber(read.most))}`,
      );
      input.current?.focus();
      input.current?.setSelectionRange(read.place - 1, read.place - 1 + (read.found.length || 1));
      return;
    }
    // Pieces that only came from the bag do not become the pattern, or no fresh bag would change them.
    const pattern = typed === before ? practice.pattern() : typed;
    const refusal = practice.setUp({ queue: drawPattern(typed, randomSeed()), pattern, held });
    if (refusal) setProblem(text.refusals[refusal]);
    else onClose();
  }

  return (
    <Dialog title={text.queue} onClose={onClose}>
      <form class="practice-form stack" onSubmit={apply}>
        <label class="stack">
          <span class="caption">{text.queueLabel}</span>
          <input
            ref={input}
            class="letters"
            value={typed}
            maxLength={MAX_QUEUE_PIECES}
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <div class="swatches">
          {LETTERS.map((mark) => (
            <Swatch
              key={mark}
              mark={mark}
              palette={app.settings.value.palette}
              onClick={() => setTyped(typed + mark)}
            />
          ))}
          <button
            type="button"
            class="swatch centered"
            aria-label={text.backspace}
            onClick={() => setTyped(typed.slice(0, -1))}
          >
            <Icon path={BACKSPACE} />
          </button>
        </div>
        <div class="patterns row fill">
          {Object.entries(text.patterns).map(([part, meaning]) => (
            <button key={part} type="button" class="button" onClick={() => setTyped(typed ? `${typed},${part}` : part)}>
              <code>{part}</code>
              <small class="dim">{meaning}</small>
            </button>
          ))}
        </div>
        {world.rules.actions.includes('hold') && (
          <Choice
            label={names.hold}
            names={Object.fromEntries([['', text.none], ...LETTERS.map((letter) => [letter, letter])])}
            value={held}
            onChange={setHeld}
          />
        )}
        <p class={problem ? 'caution' : 'dim'} role="status">
          {problem || text.queueHint}
        </p>
        <button type="submit" class="button primary">
          {text.apply}
        </button>
      </form>
    </Dialog>
  );
}

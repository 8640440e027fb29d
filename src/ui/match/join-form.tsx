import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomCodeOf } from '../../online/room-messages.ts';
import { versusText } from '../../text/versus.ts';

/** Goes to the room whose code is typed, or whose link is pasted. */
export function JoinForm(): JSX.Element {
  const text = versusText.value.online;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  // After a dialog around it has taken the focus.
  useLayoutEffect(() => queueMicrotask(() => input.current?.focus()), []);

  function join(event: Event): void {
    event.preventDefault();
    const code = roomCodeOf(input.current?.value.replace(/^.*#\/room\/|\s/gi, '') ?? '');
    setWrong(!code);
    if (code) location.hash = `#/room/${code}`;
  }

  return (
    <form class="join-form stack" onSubmit={join}>
      <label class="caption" for={id}>
        {text.code}
      </label>
      <div class="inline">
        <input
          ref={input}
          id={id}
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          aria-invalid={isWrong}
        />
        <button type="submit" class="button primary">
          {text.join}
        </button>
      </div>
      {isWrong && (
        <p class="caution" role="alert">
          {text.badCode}
        </p>
      )}
    </form>
  );
}

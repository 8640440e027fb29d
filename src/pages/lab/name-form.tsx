import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';

interface NameFormProps {
  label: string;
  /** The button's text. */
  action: string;
  initial?: string;
  onSubmit(name: string): void;
}

export function NameForm({ label, action, initial = '', onSubmit }: NameFormProps): JSX.Element {
  const [name, setName] = useState(initial);

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(name.trim());
    setName('');
  }

  return (
    <form class="look-form inline" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        maxLength={MAX_NAME_CHARS}
        value={name}
        onInput={(e) => setName(e.currentTarget.value)}
        onFocus={(e) => e.currentTarget.select()}
        autofocus
      />
      <button type="submit" class="button primary" disabled={name.trim() === ''}>
        {action}
      </button>
    </form>
  );
}

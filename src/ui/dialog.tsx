import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellText } from '../text/shell.ts';
import { ICONS, IconButton } from './icon.tsx';
import { Notices, showNoticesIn } from './notices.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => showNoticesIn(titleId), [titleId]);
  return (
    <dialog ref={dialog} class="panel dialog menu" aria-labelledby={titleId} onClose={onClose}>
      <div class="spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton label={shellText.value.close} path={ICONS.close} hasTooltip={false} onClick={onClose} />
      </div>
      {children}
      <Notices dialogId={titleId} />
    </dialog>
  );
}

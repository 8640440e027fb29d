import type { JSX } from 'preact';
import { Icon } from '../../ui/icon.tsx';

interface IconButtonProps {
  label: string;
  path: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ label, path, ...button }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon path={path} />
    </button>
  );
}

import type { ButtonHTMLAttributes, JSX } from 'preact';

/** Strokes on a 24-unit grid. */
export const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M6 4l6 5 6-5M6 10l6 5 6-5M5 20h14',
  rotateCw: 'M19 13a7 7 0 1 1-3-6.2M17 2.5v5h-5',
  rotateCcw: 'M5 13a7 7 0 1 0 3-6.2M7 2.5v5h5',
  rotate180: 'M6 19v-8a5.5 5.5 0 0 1 11 0v8M13 15l4 4 4-4',
  hold: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5l11 7-11 7z',
  close: 'M6 6l12 12M18 6L6 18',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  previous: 'M6 5v14M19 5l-9 7 9 7z',
  next: 'M18 5v14M5 5l9 7-9 7z',
  remove: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  rename: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  help: 'M12 3a9 9 0 1 0 .01 0M9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.8.5-1.3.9-1.3 1.8M12 16.8v.1',
  save: 'M6 4h12v17l-6-4.5L6 21z',
  import: 'M12 16V4M7 9l5-5 5 5M4 20h16',
  export: 'M12 4v12M7 11l5 5 5-5M4 20h16',
  video: 'M3 7h12v10H3zM15 11l6-3.5v9L15 13',
  race: 'M5 21V4h14l-4 4 4 4H5',
  chart: 'M4 4v16h16M8 15l4-4 3 2 5-6',
  png: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0',
  share: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
};

/** Decoration only: the control that holds it carries the name. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  path: string;
  hasTooltip?: boolean;
}

export function IconButton({ label, path, hasTooltip = true, ...button }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={hasTooltip ? label : undefined} {...button}>
      <Icon path={path} />
    </button>
  );
}

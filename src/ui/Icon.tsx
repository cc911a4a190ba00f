import type { ButtonHTMLAttributes, ReactElement } from 'react';

/** On a 16-pixel grid. A path that ends closed is filled too. */
const PATHS = {
  play: 'M5 3.2v9.6L12.6 8z',
  pause: 'M4.5 3.5h1.6v9H4.5zM9.9 3.5h1.6v9H9.9z',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  forward: 'M6 3.5 10.5 8 6 12.5',
  first: 'M4 3.5v9M12 3.5 7.5 8l4.5 4.5',
  last: 'M12 3.5v9M4 3.5 8.5 8 4 12.5',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  close: 'm4 4 8 8M12 4l-8 8',
  check: 'm3.2 8.4 3.2 3.2 6.4-7',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  download: 'M8 2.5v7.5M4.8 7 8 10.2 11.2 7M3 13h10',
  sidebar:
    'M6.2 3v10M3.5 3h9a1.3 1.3 0 0 1 1.3 1.3v7.4a1.3 1.3 0 0 1-1.3 1.3h-9a1.3 1.3 0 0 1-1.3-1.3V4.3A1.3 1.3 0 0 1 3.5 3',
  enlarge: 'M9.5 3H13v3.5M6.5 13H3V9.5M13 3 9.5 6.5M3 13l3.5-3.5',
  shrink: 'M13 6.5H9.5V3M3 9.5h3.5V13M9.5 6.5l4-4M6.5 9.5l-4 4',
  foldLeft: 'M7.5 4.5 4 8l3.5 3.5M12 4.5 8.5 8l3.5 3.5',
  foldRight: 'M8.5 4.5 12 8l-3.5 3.5M4 4.5 7.5 8 4 11.5',
  foldDown: 'M4.5 8.5 8 12l3.5-3.5M4.5 4 8 7.5 11.5 4',
  foldUp: 'M4.5 7.5 8 4l3.5 3.5M4.5 12 8 8.5l3.5 3.5',
  zoomIn: 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.4 10.4l3.1 3.1M5.3 7h3.4M7 5.3v3.4',
  zoomOut: 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.4 10.4l3.1 3.1M5.3 7h3.4',
  fit: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
  formula: 'M2.5 13c3 .5 1-10.5 4.5-10M3 7h4M9.5 7l4 5M13.5 7l-4 5',
  graph:
    'M3.5 2a1.5 1.5 0 1 0 .01 0M12.5 2a1.5 1.5 0 1 0 .01 0M8 11a1.5 1.5 0 1 0 .01 0M4.3 5l3 6M11.7 5l-3 6',
  values: 'M6.5 3l-1.5 10M11 3 9.5 13M3.5 6.2H13M3 9.8h9.5',
  microcode: 'M3 4h.1M3 8h.1M3 12h.1M6 4h7M6 8h5M6 12h7',
  memory: 'M2.5 3.5h11v9h-11v-9M2.5 8h11M6.2 3.5v9M9.8 3.5v9',
  usage: 'M4 13V8M8 13V3M12 13V6',
  inside: 'M2.5 2.5h11v11h-11v-11M6 6h4v4H6V6',
  waves: 'M1.5 11.5H4v-7h4v7h4v-7h2.5',
  power: 'M9 2 4 9h4l-1 5 5-7H8l1-5',
  moon: 'M13.2 9.6A5.6 5.6 0 0 1 6.4 2.8a5.6 5.6 0 1 0 6.8 6.8',
  sun: 'M8 5.3a2.7 2.7 0 1 0 .01 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  help: 'M5.6 5.8a2.4 2.4 0 1 1 3.5 2.2C8.4 8.4 8 8.9 8 9.7M8 12.4v.1',
};

export type IconName = keyof typeof PATHS;

export const isIcon = (name: string): name is IconName => Object.hasOwn(PATHS, name);

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill={PATHS[name].endsWith('z') ? 'currentColor' : 'none'} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
  keys?: string;
}

export function IconButton({
  icon,
  label,
  keys,
  className = '',
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <button
      className={`icon-button ${className}`}
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

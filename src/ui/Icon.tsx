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
  moon: 'M13.2 9.6A5.6 5.6 0 0 1 6.4 2.8a5.6 5.6 0 1 0 6.8 6.8',
  sun: 'M8 5.3a2.7 2.7 0 1 0 .01 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  help: 'M5.6 5.8a2.4 2.4 0 1 1 3.5 2.2C8.4 8.4 8 8.9 8 9.7M8 12.4v.1',
};

export type IconName = keyof typeof PATHS;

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

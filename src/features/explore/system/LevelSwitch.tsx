import type { ReactElement } from 'react';
import { useStore } from '../../../ui/store';
import { setLevel, view } from '../../../session/view';

const LEVELS = [
  ['system', 'System', 'The whole stream of jobs'],
  ['core', 'Core', 'Inside a core, as it runs the first job'],
] as const;

export function LevelSwitch(): ReactElement {
  const level = useStore(view, (state) => state.level);
  return (
    <div className="segments levels" role="radiogroup" aria-label="Level">
      {LEVELS.map(([value, label, meaning]) => (
        <label key={value} title={meaning}>
          <input
            type="radio"
            name="level"
            checked={value === level}
            onChange={() => setLevel(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

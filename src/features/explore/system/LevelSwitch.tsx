import type { ReactElement } from 'react';
import { Segments } from '../../../ui/Segments';
import { useStore } from '../../../ui/store';
import { setLevel, view } from '../../../session/view';

/** Between the whole stream of jobs, and the inside of a core as it runs the first. */
export function LevelSwitch({ className }: { className?: string }): ReactElement {
  const level = useStore(view, (state) => state.level);
  return (
    <Segments
      label="Level"
      className={className}
      options={{ system: 'System', core: 'Core' }}
      value={level}
      onChange={setLevel}
    />
  );
}

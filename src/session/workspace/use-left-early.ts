import { useEffect, useEffectEvent } from 'react';
import { tell } from '../notices';

/** An editor that is left while it checks what was typed never puts it in force, so that is said. */
export function useLeftEarly(label: string, isChecking: boolean): void {
  const leave = useEffectEvent(() => {
    if (isChecking) tell(`${label} was still being checked, so it is not in use. My work has it.`);
  });
  useEffect(() => () => leave(), []);
}

import type { ReactElement } from 'react';
import { findDesign, programPremises } from '../../../sim-engine/designs';
import { useStore } from '../../ui/store';
import { view } from '../view';
import styles from './fields.module.css';

/** What the machine was given, beyond its paper's, to run this task and this algorithm. */
export function Additions(): ReactElement | null {
  const processor = useStore(view, ({ recording }) => recording?.processor);
  if (!processor) return null;
  const { curve, configuration, machine, growth } = processor;
  const { design, parameters, own } = configuration;
  const added = [
    ...(findDesign(design).paper.ours
      ? []
      : programPremises(curve, parameters, machine, own?.algorithm)),
    ...(growth ? [growth] : []),
  ];
  if (added.length === 0) return null;
  return (
    <p className={styles.derived} data-testid="additions">
      {added.map(({ text }) => text).join(' ')}
    </p>
  );
}

import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const edit: Feature = {
  screens: [{ id: 'edit', label: 'Edit', Content: deferred(() => import('./Edit')) }],
  editors: [
    { id: 'formula', label: 'Formula', Content: deferred(() => import('./FormulaEditor')) },
    {
      id: 'algorithm',
      label: 'Algorithm',
      Content: deferred(() => import('./algorithm/AlgorithmEditor')),
    },
    { id: 'curve', label: 'Curve', Content: deferred(() => import('./CurveEditor')) },
    { id: 'machine', label: 'Machine', Content: deferred(() => import('./MachineEditor')) },
    { id: 'unit', label: 'Unit', Content: deferred(() => import('./unit/UnitEditor')) },
  ],
  work: [{ kind: 'draft', label: 'Draft', load: () => import('./work') }],
};

import type { ReactElement } from 'react';
import type { IconName } from '../../ui/Icon';
import { EnlargeButton, FoldButton } from '../../ui/split/PaneButtons';
import { useStore } from '../../ui/store';
import { enlarge, folds, toggleFold, useLarge, type PaneName } from './arrangement';

const ICONS: Record<PaneName, [fold: IconName, unfold: IconName]> = {
  diagram: ['foldLeft', 'foldRight'],
  inspector: ['foldRight', 'foldLeft'],
  timeline: ['foldDown', 'foldUp'],
};

export function Fold({
  name,
  strip,
}: {
  name: PaneName;
  strip?: 'upright' | 'flat';
}): ReactElement {
  const folded = useStore(folds, (state) => state[name]);
  return (
    <FoldButton
      name={name}
      folded={folded}
      icon={ICONS[name][Number(folded)]}
      strip={strip}
      onClick={() => toggleFold(name)}
    />
  );
}

export function PaneTools({ name }: { name: PaneName }): ReactElement {
  const large = useLarge();
  return (
    <>
      {!large && <Fold name={name} />}
      <EnlargeButton
        name={name === 'inspector' ? undefined : name}
        large={large === name}
        onClick={() => enlarge(large === name ? undefined : name)}
      />
    </>
  );
}

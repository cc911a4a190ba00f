import type { PaneSettings } from '../../../sim-engine/studies';
import { useStore } from '../../ui/store';
import { view } from '../view';

/** One of the panes' settings, which `setPanes` changes and a link carries. */
export const useSetting = <Name extends keyof PaneSettings>(name: Name): PaneSettings[Name] =>
  useStore(view, ({ panes }) => panes[name]);

// The screens that are about one configuration and its run. A typed scalar stays out of their address.
import { formatLink, parseLink, type SharedLink } from '../../sim-engine/studies';
import { Route } from './router';

export type RunScreen = 'explore' | 'edit' | 'export';

export interface RunLink extends SharedLink {
  /** The piece of the workspace that it is. */
  work?: string;
}

/** Whoever opens it is told that there was one. */
export function withoutScalar({ configuration, view }: SharedLink): SharedLink {
  return configuration.scalar === undefined
    ? { configuration, view }
    : {
        configuration: { ...configuration, scalar: undefined },
        view: { ...view, omitted: 'scalar' },
      };
}

const routeTo = (screen: RunScreen): Route<RunLink> =>
  new Route(screen, {
    format: (link) => formatLink(withoutScalar(link)),
    entryOf: ({ configuration, work }) => ({ version: 1, scalar: configuration.scalar, work }),
    parse(query, entry) {
      const { configuration, view } = parseLink(query);
      const scalar = typeof entry?.scalar === 'string' ? entry.scalar : configuration.scalar;
      return { configuration: { ...configuration, scalar }, view, work: entry?.work };
    },
  });

export const routes: Record<RunScreen, Route<RunLink>> = {
  explore: routeTo('explore'),
  edit: routeTo('edit'),
  export: routeTo('export'),
};

export const showsRun = (screen: string): screen is RunScreen => Object.hasOwn(routes, screen);

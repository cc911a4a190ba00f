// The screens that are about one configuration and its run. A typed secret stays out of their address.
import { hasSecrets, withoutSecrets } from '../../sim-engine/math';
import { formatLink, parseLink, type SharedLink } from '../../sim-engine/studies';
import { Route } from './router';
import { secretsOf, withSecrets } from './secrets';

export type RunScreen = 'explore' | 'edit' | 'export';

export interface RunLink extends SharedLink {
  /** The piece of the workspace that it is. */
  work?: string;
}

/** Whoever opens it is told that there was one. */
export function withoutSecret({ configuration, view }: SharedLink): SharedLink {
  return hasSecrets(configuration)
    ? { configuration: withoutSecrets(configuration), view: { ...view, omitted: 'scalar' } }
    : { configuration, view };
}

const routeTo = (screen: RunScreen): Route<RunLink> =>
  new Route(screen, {
    format: (link) => formatLink(withoutSecret(link)),
    entryOf: ({ configuration, work }) => ({ version: 1, ...secretsOf(configuration), work }),
    parse(query, entry) {
      const { configuration, view } = parseLink(query, entry !== undefined);
      const secrets = secretsOf(entry && hasSecrets(entry) ? entry : configuration);
      return { configuration: withSecrets(configuration, secrets), view, work: entry?.work };
    },
  });

export const routes: Record<RunScreen, Route<RunLink>> = {
  explore: routeTo('explore'),
  edit: routeTo('edit'),
  export: routeTo('export'),
};

export const showsRun = (screen: string): screen is RunScreen => Object.hasOwn(routes, screen);

import { lazy, useState, type ComponentType, type ReactElement } from 'react';

export type Deferred<Props> = ComponentType<Props> & { fetch(): Promise<unknown> };

/**
 * A component whose code is fetched when it is first shown, or earlier by `fetch`. React holds a
 * lazy part back for 300 ms even if its code is here, so that case goes round it.
 */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Deferred<Props> {
  let fetched: ComponentType<Props> | undefined;
  const fetch = async (): Promise<{ default: ComponentType<Props> }> => {
    fetched = (await load()).default;
    return { default: fetched };
  };
  const Awaited = lazy(fetch) as ComponentType<Props>;
  function Part(props: Props): ReactElement {
    const [Content] = useState(() => fetched ?? Awaited);
    return <Content {...props} />;
  }
  return Object.assign(Part, { fetch });
}

import { useEffect, useMemo, useState } from 'react';
import {
  saferChoice,
  typedIn,
  type Processor,
  type SaferChoice,
} from '../../../sim-engine/designs';
import type { Files } from '../../../sim-engine/hardware';
import { hasSecrets, withoutSecrets } from '../../../sim-engine/math';
import { exportChoice } from '../../session/export-choice';
import { record, type Recording } from '../../session/recording';
import { nameSecrets, secretsOf } from '../../session/secrets';
import { session } from '../../session/session';
import { useStandIn } from '../../session/use-checks';
import { useStore } from '../../ui/store';
import { withChecker } from '../../session/workers/clients';
import type { FailureProps } from '../../ui/Failure';

interface Made {
  /** On the secrets that are on screen. */
  recording?: Recording;
  /** With the secrets that the files hold. */
  processor?: Processor;
  files?: Files;
  failure?: FailureProps;
}

/** What leaves as hardware, which may have other algorithms and other secrets than the run on screen. */
export interface Exported extends Made {
  /** Whether all of this is for the present choices. The last stays up while the next is made. */
  isCurrent: boolean;
  safer?: SaferChoice;
  takesSafer: boolean;
  takeSafer(constantTime: boolean): void;
  /** What was typed of them, by name, if anything was. */
  secrets: string;
  withSecrets: boolean;
  includeSecrets(included: boolean): void;
}

export function useExported(explored: Recording): Exported {
  const { configuration } = explored.processor;
  const safer = useMemo(() => saferChoice(configuration), [configuration]);
  const said = useStore(exportChoice, ({ design, constantTime }) =>
    design === configuration.design ? constantTime : undefined,
  );
  const takesSafer = safer !== undefined && (said ?? safer.wasDefault);
  // A tick is for one set of secrets, so that another is never included unasked.
  const secrets = useStore(session, (state) => nameSecrets(state.configuration!));
  const typed = useStore(session, (state) => JSON.stringify(secretsOf(state.configuration)));
  const [ticked, tick] = useState<string>();
  const withSecrets = typed === ticked;
  const holdsAll = !!configuration.target?.tasks;

  const wanted = useMemo(
    () => ({
      variant: takesSafer ? safer.configuration : holdsAll && explored.processor.configuration,
      // The session's configuration may be a step ahead of this run, so only a tick lets a secret out.
      hidesSecrets: !withSecrets && hasSecrets(typedIn(explored.processor.configuration)),
      explored,
    }),
    [explored, safer, takesSafer, holdsAll, withSecrets],
  );

  const [made, setMade] = useState<Made & { of?: object }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const make = async (): Promise<Made> => {
      const result: Made = {};
      try {
        const recording = wanted.variant ? await record(wanted.variant, true) : wanted.explored;
        const { processor } = wanted.hidesSecrets
          ? await record(withoutSecrets(recording.processor.configuration), true)
          : recording;
        Object.assign(result, { recording, processor });
        result.files = await withChecker((remote) => remote.bundle(processor));
      } catch (error) {
        const { message } = error as Error;
        result.failure = { message, onRetry: () => setAttempt(attempt + 1) };
      }
      return result;
    };
    void make().then((result) => isWanted && setMade({ ...result, of: wanted }));
    return () => void (isWanted = false);
  }, [wanted, attempt]);

  const isCurrent = made.of === wanted;
  const changes = [takesSafer && safer.algorithm, holdsAll && 'all tasks'].filter(Boolean);
  const standsIn = changes.length > 0 && (!isCurrent || made.recording);
  useStandIn(
    standsIn ? `exported: ${changes.join(', ')}` : undefined,
    isCurrent ? made.recording : undefined,
  );

  return {
    ...made,
    isCurrent,
    safer,
    takesSafer,
    takeSafer: (constantTime) => exportChoice.set({ design: configuration.design, constantTime }),
    secrets,
    withSecrets,
    includeSecrets: (included) => tick(included ? typed : undefined),
  };
}

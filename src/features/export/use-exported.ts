import { useEffect, useMemo, useState } from 'react';
import { saferChoice, type Processor, type SaferChoice } from '../../../sim-engine/designs';
import type { Files } from '../../../sim-engine/hardware';
import { exportChoice } from '../../session/export-choice';
import { record, type Recording } from '../../session/recording';
import { session } from '../../session/session';
import { useStandIn } from '../../session/use-checks';
import { useStore } from '../../ui/store';
import { withChecker } from '../../session/workers/clients';
import type { FailureProps } from '../../ui/Failure';

interface Made {
  /** On the scalar that is on screen. */
  recording?: Recording;
  /** With the scalar that the files hold. */
  processor?: Processor;
  files?: Files;
  failure?: FailureProps;
}

/** What leaves as hardware, which may have another algorithm and another scalar than the run on screen. */
export interface Exported extends Made {
  /** Whether all of this is for the present choices. The last stays up while the next is made. */
  isCurrent: boolean;
  safer?: SaferChoice;
  takesSafer: boolean;
  takeSafer(constantTime: boolean): void;
  /** Absent if no scalar was typed. */
  withScalar?: boolean;
  includeScalar(included: boolean): void;
}

export function useExported(explored: Recording): Exported {
  const { configuration } = explored.processor;
  const safer = useMemo(() => saferChoice(configuration), [configuration]);
  const said = useStore(exportChoice, ({ design, constantTime }) =>
    design === configuration.design ? constantTime : undefined,
  );
  const takesSafer = safer !== undefined && (said ?? safer.wasDefault);
  // A tick is for one scalar, so that another is never included unasked.
  const typed = useStore(session, (state) => state.configuration?.scalar);
  const [ticked, tick] = useState<string>();
  const withScalar = typed === undefined ? undefined : typed === ticked;

  const wanted = useMemo(
    () => ({
      variant: takesSafer ? safer.configuration : undefined,
      hidesScalar: withScalar === false,
      explored,
    }),
    [explored, safer, takesSafer, withScalar],
  );

  const [made, setMade] = useState<Made & { of?: object }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const make = async (): Promise<Made> => {
      const result: Made = {};
      try {
        const recording = wanted.variant ? await record(wanted.variant) : wanted.explored;
        const { processor } = wanted.hidesScalar
          ? await record({ ...recording.processor.configuration, scalar: undefined })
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
  const standsIn = takesSafer && (!isCurrent || made.recording);
  useStandIn(
    standsIn ? `exported: ${safer.algorithm}` : undefined,
    isCurrent ? made.recording : undefined,
  );

  return {
    ...made,
    isCurrent,
    safer,
    takesSafer,
    takeSafer: (constantTime) => exportChoice.set({ design: configuration.design, constantTime }),
    withScalar,
    includeScalar: (included) => tick(included ? typed : undefined),
  };
}
